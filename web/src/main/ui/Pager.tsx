import { count } from "./format";
import { useKeys } from "./useKeys";

interface Props {
  /** What one step shows, such as "pair". */
  step: string;
  offset: number;
  size: number;
  total: number;
  onTurn: (offset: number) => void;
}

/** Steps through a list, also by the keys P and N. */
export function Pager({ step, offset, size, total, onTurn }: Props) {
  const end = Math.min(offset + size, total);
  const previous = () => offset > 0 && onTurn(Math.max(0, Math.min(offset, total) - size));
  const next = () => end < total && onTurn(end);
  useKeys({ p: previous, n: next });
  return (
    <div class="row pager">
      <button type="button" title="Key: P" aria-label={`Previous ${step}`} disabled={offset === 0} onClick={previous}>
        ‹ Previous
      </button>
      <span role="status">
        {offset < total && `${count(offset + 1)}${end > offset + 1 ? ` to ${count(end)}` : ""} of ${count(total)}`}
      </span>
      <button type="button" title="Key: N" aria-label={`Next ${step}`} disabled={end >= total} onClick={next}>
        Next ›
      </button>
    </div>
  );
}
