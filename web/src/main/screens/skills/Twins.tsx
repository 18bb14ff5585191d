import { MoveArrow } from "../../board/Arrows";
import { Meter } from "../../board/Bars";
import { Board } from "../../board/Board";
import { corner, SQUARE, sideToMove } from "../../board/squares";
import type { AnsweredPair, SkillsRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { outcomeChoices, useListing } from "../../runs/listing";
import { Tag } from "../../ui/Facts";
import { choicesOf, Select } from "../../ui/Field";
import { capital, percent } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { Pager } from "../../ui/Pager";
import { Window } from "../../ui/Window";

const MOST_DIGITS = 6;

export function Twins({ run, query }: { run: SkillsRun; query: URLSearchParams }) {
  const source = useSource();
  const { load, select, pager } = useListing(run, ["skills", run.id], query, ["skill", "outcome"], (asked, from) =>
    source.twins(run.id, asked, from, 1),
  );
  const skills = choicesOf(Object.keys(run.skills));
  return (
    <Window title="The twins, worst answers first">
      <div class="sifting">
        <Select label="Skill" options={{ "": "Any", ...skills }} {...select("skill")} />
        <Select
          label="Outcome"
          options={outcomeChoices(["wrong", "tied", "right"], load.value?.outcomes)}
          {...select("outcome")}
        />
        <Pager step="pair" {...pager} />
      </div>
      <Loaded load={load}>
        {({ twins: [pair] }) =>
          pair ? <Pair key={pair.twin} pair={pair} /> : <Empty>No pair is here. Try other filters.</Empty>
        }
      </Loaded>
    </Window>
  );
}

function Pair({ pair }: { pair: AnsweredPair }) {
  const { yes, no, move } = pair;
  const digits = digitsToTell(yes.probability, no.probability);
  return (
    <div class="twins well">
      <p class="statement">“{pair.statement}”</p>
      {[yes, no].map((twin) => (
        <figure key={twin.id} class={twin === yes ? "key" : "option"}>
          <Board fen={twin.fen}>
            <rect
              class="shifted"
              data-square={twin.shifted}
              {...corner(twin.shifted, "white")}
              width={SQUARE}
              height={SQUARE}
            />
            {move && <MoveArrow uci={move} />}
          </Board>
          <figcaption>
            <span>
              <b>{twin === yes ? "True" : "False"}</b> with the piece on {twin.shifted}
            </span>
            <Meter share={twin.probability ?? 0} />
            {twin.probability === null ? (
              <b>It refused</b>
            ) : (
              <span>
                Probability of yes <b class="probability">{percent(twin.probability, digits)}</b>
              </span>
            )}
          </figcaption>
        </figure>
      ))}
      <p class="ruling">
        <Ruling pair={pair} />
        <small>
          Pair {pair.twin}. {capital(sideToMove(yes.fen))} to move. The boards differ only in the framed piece.
        </small>
      </p>
    </div>
  );
}

function Ruling({ pair: { ordered, yes, no } }: { pair: AnsweredPair }) {
  if (ordered === 0.5) {
    return (
      <span>
        <Tag tone="warn">tied</Tag> It found the statement as likely on both boards.
      </span>
    );
  }
  return (
    <span>
      {ordered === 1 ? <Tag tone="good">right</Tag> : <Tag tone="bad">wrong</Tag>}{" "}
      {yes.probability === null || no.probability === null
        ? "A refusal counts as wrong."
        : `It found the statement likelier where it is ${ordered === 1}.`}
    </span>
  );
}

/** The smallest gap orders a pair, so rounding must not make it look tied. */
function digitsToTell(one: number | null, other: number | null): number {
  let digits = 1;
  while (one !== other && digits < MOST_DIGITS && percent(one, digits) === percent(other, digits)) {
    digits++;
  }
  return digits;
}
