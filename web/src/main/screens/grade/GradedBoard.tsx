import { Arrows, BestArrow, type Weighed } from "../../board/Arrows";
import { Board } from "../../board/Board";
import { sideToMove } from "../../board/squares";
import type { GradeRow } from "../../data/shapes";

/** A position from the mover's side. The engine's move is always drawn, even if it was not offered. */
export function GradedBoard({ row, moves, lit }: { row: GradeRow; moves: Weighed[]; lit?: string | null }) {
  const bottom = sideToMove(row.fen);
  return (
    <Board fen={row.fen} bottom={bottom}>
      <Arrows moves={moves} fen={row.fen} bottom={bottom} lit={lit} />
      {!moves.some(({ key }) => key) && <BestArrow uci={row.best.uci} bottom={bottom} />}
    </Board>
  );
}
