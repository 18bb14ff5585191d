import type { Rating } from "../../data/shapes/rating";
import type { ResultRow } from "../../data/shapes/results";

/** A run's rating, if any pair counts towards it. */
export function measured({ rating }: ResultRow): Rating | null {
  return rating?.pairs.some((pairs) => pairs > 0) ? rating : null;
}
