import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Arrows } from "../board/Arrows";
import { Board } from "../board/Board";
import { usePointed } from "../board/pointing";
import { type Colour, opposite } from "../board/squares";
import type { Game } from "../data/shapes";
import { DecisionPanel } from "../decision/DecisionPanel";
import { givesCheck, numbered } from "../decision/notation";
import { Stepper } from "../decision/Stepper";
import { BaselineTag } from "../runs/StatusTag";
import { replace } from "../shell/address";
import { Tag } from "../ui/Facts";
import { Cautions, Empty } from "../ui/Notice";
import { useReveal } from "../ui/useReveal";
import { Window } from "../ui/Window";
import { caveatsOf, decisionOf, endText, exchangeAt, replyText, resultText } from "./describe";
import { MoveList } from "./MoveList";
import "./game.css";

interface Props {
  game: Game;
  /** Null for the newest, whichever that is. */
  ply: number | null;
  addressOf: (ply: number | null) => string;
  title: string;
  aside?: ComponentChildren;
  /** Controls to go under the board. */
  children?: ComponentChildren;
  /** Whose side is at the bottom until the viewer flips the board. */
  side?: Colour;
  /** A further layer for the newest position, such as `MoveInput`. */
  layer?: (bottom: Colour) => ComponentChildren;
}

/** The board, the decision behind the move on it, and the score sheet: the same live and in review. */
export function GameView({ game, ply, addressOf, title, aside, children, side = "white", layer }: Props) {
  const [flipped, setFlipped] = useState(false);
  const bottom = flipped ? opposite(side) : side;
  const last = game.moves.length;
  const at = Math.min(ply ?? last, last);
  const { move, reply } = exchangeAt(game.moves, at);
  const decision = move && decisionOf(move, game);
  const [lit, setPointed] = usePointed(at);
  // The options belong to the move before a reply, so pointing at one takes the reply back.
  const drawn = (lit ? move : reply) ?? move;
  const fen = drawn?.fen ?? game.opening.fen;
  const end = endText(game);
  const goTo = (step: number) => replace(addressOf(step));
  const [picks, setPicks] = useState(0);
  const pick = (step: number) => {
    goTo(step);
    setPicks(picks + 1);
  };
  const known = useRef(last);
  useLayoutEffect(() => {
    // Whoever was at the newest move follows the game from there.
    if (ply === known.current && last > ply) {
      replace(addressOf(null));
    }
    known.current = last;
  }, [last]);

  return (
    <div class="study">
      <Window title={title} aside={aside}>
        <div ref={useReveal<HTMLDivElement>(picks)}>
          <Seat game={game} colour={opposite(bottom)} />
          <Board fen={fen} bottom={bottom} lastMove={drawn?.uci} check={givesCheck(drawn)}>
            {decision && drawn === move && <Arrows moves={decision.moves} fen={fen} bottom={bottom} lit={lit} />}
            {at === last && drawn === game.moves[at - 1] && layer?.(bottom)}
          </Board>
          <Seat game={game} colour={bottom}>
            <Stepper at={at} last={last} onStep={goTo} />
            <button type="button" onClick={() => setFlipped(!flipped)}>
              Flip
            </button>
          </Seat>
        </div>
        {children}
      </Window>
      <Window title="Decision" class="decision">
        {end && at === last && (
          <p class="result" role="status">
            {end}
          </p>
        )}
        {move && decision ? (
          <>
            <p class="row mover">
              <span>
                <b>{numbered(move)}</b> by {move.player} <BaselineTag model={game[move.color].model} />
              </span>
              {reply && (
                <span class="push">
                  then <strong>{numbered(reply)}</strong>
                </span>
              )}
            </p>
            <DecisionPanel
              decision={decision}
              lit={lit}
              onPoint={setPointed}
              facts={reply && [["The reply", replyText(reply)]]}
            />
          </>
        ) : (
          <Empty>The first position. Each move will show here with the probability of every option.</Empty>
        )}
        <Cautions texts={caveatsOf(game)} />
      </Window>
      <Window title="Moves" class="list" aside={game.result !== "*" && <Tag>{resultText(game.result)}</Tag>}>
        <MoveList moves={game.moves} at={at} onPick={pick} />
      </Window>
    </div>
  );
}

function Seat({ game, colour, children }: { game: Game; colour: Colour; children?: ComponentChildren }) {
  return (
    <div class="row seat">
      <span class={`swatch ${colour}`} role="img" aria-label={colour} />
      <b>{game[colour].name}</b>
      <BaselineTag model={game[colour].model} />
      <div class="row push">{children}</div>
    </div>
  );
}
