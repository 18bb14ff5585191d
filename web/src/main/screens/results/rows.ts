import type { Rating, ResultRow } from "../../data/shapes";

/** A run's rating, if any pair counts towards it. */
export function measured({ rating }: ResultRow): Rating | null {
  return rating?.pairs.some((pairs) => pairs > 0) ? rating : null;
}
