import type { GameReview, Moved, ReviewedMove } from "../data/shapes";
import type { Decision } from "../decision/DecisionPanel";

export function gradeOf(review: GameReview | null | undefined, move: Moved | undefined): ReviewedMove | undefined {
  return review?.moves.find(({ ply }) => ply === move?.ply);
}

/** The decision with each option's loss, and the engine's move as its key. */
export function withLosses(decision: Decision, grade: ReviewedMove | undefined): Decision {
  if (!grade) {
    return decision;
  }
  const moves = decision.moves.map((move) => {
    const key = move.uci === grade.best;
    return { ...move, ...grade.options[move.uci], key, note: key ? "best" : undefined };
  });
  return { ...decision, moves };
}
