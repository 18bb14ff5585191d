import type { Rating } from "../../data/shapes";
import { type Maybe, signed } from "../../ui/format";

/** An Elo figure with its interval, whose sides may be unbounded. Against a fixed book the bounds are certain, or it is exact. */
export function Elo({
  value,
  low,
  high,
  of,
  format = signed,
}: Record<"value" | "low" | "high", Maybe> & { of: Rating; format?: typeof signed }) {
  const bound = (side: Maybe) => (side == null ? "unbounded" : format(side, 0));
  const range = low == null && high == null ? "unbounded on both sides" : `${bound(low)} to ${bound(high)}`;
  return (
    <span class="estimate">
      <b>{format(value, 0)}</b>{" "}
      <small>
        {of.exact ? "exact for these openings" : of.confidence_level === null ? `whole book: ${range}` : range}
      </small>
    </span>
  );
}

/** What the bounds of this rating are, for a heading or an axis. */
export function boundsName(rating: Rating | null | undefined): string {
  return rating?.confidence_level === null ? "certain bounds" : "95% interval";
}
