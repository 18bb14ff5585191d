import { count, DASH, type Maybe, percent } from "./format";

export interface Bounded {
  value: Maybe;
  low: Maybe;
  high: Maybe;
  n?: number;
}

/** A figure with its 95% interval and its n. A rate is never shown without them. */
export function Estimate({ of, format = percent }: { of: Bounded; format?: (value: Maybe) => string }) {
  const notes = [
    of.value != null && of.low != null && `${format(of.low)} to ${format(of.high)}`,
    of.n !== undefined && `n\u00a0=\u00a0${count(of.n)}`,
  ];
  return (
    <span class="estimate">
      <b>{of.value == null ? DASH : format(of.value)}</b> <small>{notes.filter(Boolean).join(", ")}</small>
    </span>
  );
}
