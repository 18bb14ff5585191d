import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { MoveInput } from "../../board/MoveInput";
import { type Colour, opposite, sideToMove } from "../../board/squares";
import { numbered } from "../../decision/notation";
import { Stepper } from "../../decision/Stepper";
import { endText } from "../../game/describe";
import { MoveList } from "../../game/MoveList";
import { capital } from "../../ui/format";
import { saveFile } from "../../ui/saveFile";
import { useReveal } from "../../ui/useReveal";
import { Window } from "../../ui/Window";
import type { Rules } from "./rules";
import { ENGINE_TITLE, STRENGTHS, strengthName } from "./strengths";
import type { Playing } from "./useMatch";
import "../../decision/decision.css";
import "../../game/game.css";

interface Props {
  game: Playing;
  rules: Rules;
  notices: ComponentChildren;
  /** The windows of the last column. */
  children: ComponentChildren;
}

export function MatchView({ game, rules, notices, children }: Props) {
  const { match, replay } = game;
  const [flipped, setFlipped] = useState(false);
  const [browsed, setBrowsed] = useState<number | null>(null);
  const [picks, setPicks] = useState(0);
  const pick = (ply: number) => {
    setBrowsed(ply);
    setPicks(picks + 1);
  };
  useLayoutEffect(() => setBrowsed(null), [match]);
  useLayoutEffect(() => setFlipped(false), [match.side]);

  const bottom = flipped ? opposite(match.side) : match.side;
  const last = replay.plies.length;
  const at = Math.min(browsed ?? last, last);
  const shown = replay.plies[at - 1] ?? replay.start;
  const moves = replay.plies.map((ply, index) => ({ ...ply, ply: index + 1, color: opposite(sideToMove(ply.fen)) }));
  const strength = STRENGTHS[match.strength];
  const engineName = `${ENGINE_TITLE}, ${strength && strengthName(strength)}`;

  const download = () => {
    const name = (colour: Colour) => (colour === match.side ? "Human" : engineName);
    const names = { white: name("white"), black: name("black") };
    const pgn = rules.pgn(match.fen, match.moves, names, match.date, match.resigned ? match.side : null);
    saveFile(`oneply-${match.date.replaceAll(".", "-")}.pgn`, pgn);
  };
  const seat = (colour: Colour, controls?: ComponentChildren) => (
    <div class="row seat">
      <span class={`swatch ${colour}`} role="img" aria-label={colour} />
      <b>{colour === match.side ? "You" : engineName}</b>
      <div class="row push">{controls}</div>
    </div>
  );
  const button = (text: string, work: (() => void) | undefined) => (
    <button type="button" disabled={!work} onClick={work}>
      {text}
    </button>
  );

  return (
    <div class="match">
      <Window title={`Play ${ENGINE_TITLE}`}>
        {notices}
        <div ref={useReveal<HTMLDivElement>(picks)}>
          {seat(opposite(bottom))}
          <Board fen={shown.fen} bottom={bottom} lastMove={replay.plies[at - 1]?.uci} check={shown.check}>
            <MoveInput
              fen={shown.fen}
              bottom={bottom}
              legal={game.yourTurn && at === last ? replay.legal : []}
              onMove={game.play}
            />
          </Board>
          {seat(
            bottom,
            <>
              <Stepper at={at} last={last} onStep={setBrowsed} />
              {button("Flip", () => setFlipped(!flipped))}
            </>,
          )}
        </div>
      </Window>
      <Window title="Moves">
        <p class={game.over ? "result" : "turn well"} role="status">
          {statusOf(game, at < last)}
        </p>
        <div class="row controls">
          {button("Take back", game.takeBack)}
          {button("Resign", game.resign)}
          <button type="button" aria-label="Download PGN" disabled={!!game.damage} onClick={download}>
            ↓ PGN
          </button>
        </div>
        <MoveList moves={moves} at={at} onPick={pick} />
      </Window>
      <div class="stack">{children}</div>
    </div>
  );
}

function statusOf({ match, replay, yourTurn, thinking, fault }: Playing, browsing: boolean): string {
  const { result, ending } = replay;
  const end = match.resigned
    ? { result: match.side === "white" ? "0-1" : "1-0", ending: null, forfeit: `${capital(match.side)} resigned` }
    : { result, ending, forfeit: null };
  const ended = endText({ ...end, exclusion: null });
  if (ended) {
    return ended;
  }
  if (!yourTurn) {
    return thinking && !fault ? "Stockfish is thinking…" : "The game is on hold.";
  }
  if (browsing) {
    return "Go to the last move to play on.";
  }
  const reply = replay.plies.at(-1);
  return reply ? `Your move, after ${numbered(reply)}` : "Your move. Drag or click a piece.";
}
