import { useKeys } from "../ui/useKeys";

interface Props {
  at: number;
  last: number;
  onStep: (step: number) => void;
}

const GLYPHS = {
  first: "M1 1h2v10H1zM11 1v10L4 6z",
  back: "M9 1v10L2 6z",
  on: "M3 1v10l7-5z",
  last: "M9 1h2v10H9zM1 1v10l7-5z",
};

/** Buttons and keys that walk a line of moves from 0 to `last`. */
export function Stepper({ at, last, onStep }: Props) {
  const to = (step: number) => () => onStep(Math.min(Math.max(step, 0), last));
  useKeys({ ArrowLeft: to(at - 1), ArrowRight: to(at + 1), Home: to(0), End: to(last) });
  const button = (label: string, glyph: string, step: number, disabled: boolean) => (
    <button type="button" aria-label={label} title={label} disabled={disabled} onClick={to(step)}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={glyph} />
      </svg>
    </button>
  );
  return (
    <div class="stepper">
      {button("First position", GLYPHS.first, 0, at === 0)}
      {button("Previous move", GLYPHS.back, at - 1, at === 0)}
      {button("Next move", GLYPHS.on, at + 1, at === last)}
      {button("Last move", GLYPHS.last, last, at === last)}
    </div>
  );
}
