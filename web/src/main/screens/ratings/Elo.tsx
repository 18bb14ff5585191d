import { type Maybe, signed } from "../../ui/format";

/** An Elo figure with its interval, whose sides may be unbounded. */
export function Elo({
  value,
  low,
  high,
  format = signed,
}: Record<"value" | "low" | "high", Maybe> & { format?: typeof signed }) {
  const bound = (side: Maybe) => (side == null ? "unbounded" : format(side, 0));
  return (
    <span class="estimate">
      <b>{format(value, 0)}</b>{" "}
      <small>{low == null && high == null ? "unbounded on both sides" : `${bound(low)} to ${bound(high)}`}</small>
    </span>
  );
}
