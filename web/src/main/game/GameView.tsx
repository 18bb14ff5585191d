import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Arrows, BestArrow } from "../board/Arrows";
import { Board } from "../board/Board";
import { usePointed } from "../board/pointing";
import { type Colour, opposite } from "../board/squares";
import type { Game, GameReview } from "../data/shapes";
import { DecisionPanel } from "../decision/DecisionPanel";
import { givesCheck, numbered } from "../decision/notation";
import { Stepper } from "../decision/Stepper";
import { MoveVerdict } from "../grades/MoveVerdict";
import { BaselineTag } from "../runs/StatusTag";
import { replace } from "../shell/address";
import { Tag } from "../ui/Facts";
import { Cautions, Empty } from "../ui/Notice";
import { useReveal } from "../ui/useReveal";
import { Window } from "../ui/Window";
import { caveatsOf, decisionOf, endText, exchangeAt, replyText, resultText } from "./describe";
import { gradeOf, withLosses } from "./graded";
import { MoveList } from "./MoveList";
import { WinGraph } from "./WinGraph";
import "./game.css";

interface Props {
  game: Game;
  /** Only the review passes it: a live game is not scored. */
  review?: GameReview | null;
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
export function GameView({ game, review, ply, addressOf, title, aside, children, side = "white", layer }: Props) {
  const [flipped, setFlipped] = useState(false);
  const bottom = flipped ? opposite(side) : side;
  const last = game.moves.length;
  const at = Math.min(ply ?? last, last);
  const { move, reply } = exchangeAt(game.moves, at);
  const decision = move && withLosses(decisionOf(move, game), gradeOf(review, move));
  const [lit, setPointed] = usePointed(at);
  // The options belong to the move before a reply, so pointing at one takes the reply back.
  const drawn = (lit ? move : reply) ?? move;
  const fen = drawn?.fen ?? game.opening.fen;
  const best = gradeOf(review, drawn)?.best;
  const weighed = drawn === move && decision?.moves.some(({ key }) => key);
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
            {best && best !== drawn?.uci && !weighed && <BestArrow uci={best} bottom={bottom} />}
            {at === last && drawn === game.moves[at - 1] && layer?.(bottom)}
          </Board>
          <Seat game={game} colour={bottom}>
            <Stepper at={at} last={last} onStep={goTo} />
            <button type="button" onClick={() => setFlipped(!flipped)}>
              Flip
            </button>
          </Seat>
        </div>
        {review && <WinGraph moves={game.moves} review={review} at={at} onPick={goTo} />}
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
            {[move, reply].map((played) => {
              const grade = gradeOf(review, played);
              return (
                played &&
                grade && (
                  <MoveVerdict key={played.ply} {...grade} better={grade.best === played.uci ? null : grade.best_san}>
                    {numbered(played)}
                  </MoveVerdict>
                )
              );
            })}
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
        <MoveList moves={game.moves} grades={review?.moves} at={at} onPick={pick} />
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
