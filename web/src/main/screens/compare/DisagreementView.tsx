import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Arrows, roleOf, type Weighed } from "../../board/Arrows";
import { Meter } from "../../board/Bars";
import { Board } from "../../board/Board";
import { pointable } from "../../board/pointing";
import { sideToMove } from "../../board/squares";
import type { Contestant, Disagreement } from "../../data/shapes";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { capital, groupName, percent } from "../../ui/format";
import { Cautions } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { CONTESTANTS, type Pair } from "./pair";

interface Props {
  pair: Pair;
  position: Disagreement;
  children: ComponentChildren;
}

export function DisagreementView({ pair, position, children }: Props) {
  const { labels } = pair;
  const loser = position.first.correct ? "second" : "first";
  const answered = CONTESTANTS.filter((side) => position[side].choice !== null);
  // The loser's arrows show the key and the mistake at once.
  const [drawn, setDrawn] = useState(answered.includes(loser) ? loser : answered[0]);
  const [lit, setLit] = useState<string | null>(null);
  const mover = sideToMove(position.fen);
  const weighed = (option: Disagreement["options"][number], side: Contestant): Weighed => ({
    ...option,
    probability: option[side] ?? 0,
    chosen: option.uci === position[side].choice,
  });
  const sanOf = (uci: string | null) => position.options.find((option) => option.uci === uci)?.san ?? "nothing";

  return (
    <>
      <Window
        title={`${capital(mover)} to move: ${groupName(position.group).toLowerCase()}`}
        reveal
        aside={position.hard && <Tag tone="warn">hard</Tag>}
      >
        <Board fen={position.fen} bottom={mover}>
          {drawn && (
            <Arrows
              moves={position.options.map((each) => weighed(each, drawn))}
              fen={position.fen}
              bottom={mover}
              lit={lit}
            />
          )}
        </Board>
        <div class="row">
          Arrows of
          {answered.map((side) => (
            <button key={side} type="button" aria-pressed={side === drawn} onClick={() => setDrawn(side)}>
              {labels[side]}
            </button>
          ))}
        </div>
        <div class="row">
          {children}
          <small class="push">
            {position.set}, {position.id}
          </small>
        </div>
      </Window>
      <Window title="Both decisions">
        <div class="choices">
          {CONTESTANTS.map((side) => (
            <div key={side} class={position[side].correct ? "key" : "chosen"}>
              <a href={href(["benchmark", pair[side], "positions", position[side].unit])}>{labels[side]}</a>
              <p>
                Chose <b>{sanOf(position[side].choice)}</b>{" "}
                {position[side].correct ? <Tag tone="good">right</Tag> : <Tag tone="bad">wrong</Tag>}
              </p>
            </div>
          ))}
        </div>
        <div class="options">
          <div class="well" tabIndex={0}>
            <table class="side-by-side" aria-label="Probability of each offered move">
              <thead>
                <tr>
                  <th scope="col">Move</th>
                  {CONTESTANTS.map((side) => (
                    <th key={side} scope="col">
                      {labels[side]}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {position.options.map((option) => (
                  <tr
                    key={option.uci}
                    data-uci={option.uci}
                    class={option.uci === lit ? "lit" : undefined}
                    {...pointable(option.uci, lit, setLit)}
                  >
                    <td>
                      {option.san} {option.key && <Tag tone="good">key</Tag>}
                      {!option.key && option.mate_in !== null && <small>mates in {option.mate_in}</small>}
                    </td>
                    {CONTESTANTS.map((side) => {
                      const move = weighed(option, side);
                      return (
                        <td key={side} class={roleOf(move)}>
                          <div>
                            <Meter share={move.probability} />
                            {move.chosen ? <b>{percent(option[side])}</b> : <span>{percent(option[side])}</span>}
                          </div>
                        </td>
                      );
                    })}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </div>
        <Cautions
          texts={CONTESTANTS.map(
            (side) =>
              position[side].refusal && `${labels[side]} refused, which counts as wrong: ${position[side].refusal}`,
          )}
        />
        <small>
          A key is a fastest mate, as found by search. A model's name opens its whole decision, with the forced line.
        </small>
      </Window>
    </>
  );
}
