import { Glyph, lossText } from "../grades/marks";
import { percent } from "../ui/format";
import { useRowInView } from "../ui/useReveal";
import { ranked, roleOf, type Weighed } from "./Arrows";
import { type OnPoint, pointable } from "./pointing";
import "./board.css";

interface Props {
  moves: Weighed[];
  lit: string | null;
  onPoint: OnPoint;
}

/** A bar for every option, on a scale from 0 to 100%. One tab stop; the up and down keys walk the list. */
export function Bars({ moves, lit, onPoint }: Props) {
  const sorted = ranked(moves);
  const list = useRowInView<HTMLOListElement>("[data-chosen]", sorted.map((move) => move.uci).join());
  const walk = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const index = sorted.findIndex((move) => move.uci === lit) + step;
      onPoint(sorted[index]?.uci ?? lit);
      event.currentTarget.children[index]?.scrollIntoView({ block: "nearest" });
    }
  };
  return (
    <ol
      class={moves.some((move) => move.loss !== undefined) ? "bars graded well" : "bars well"}
      aria-label="Probability of each offered move"
      tabIndex={0}
      onKeyDown={walk}
      onBlur={() => onPoint(null)}
      ref={list}
    >
      {sorted.map((move) => (
        <li
          key={move.uci}
          class={`bar ${roleOf(move)} ${move.uci === lit ? "lit" : ""}`}
          data-uci={move.uci}
          data-chosen={move.chosen || undefined}
          {...pointable(move.uci, lit, onPoint)}
        >
          <b>{move.san}</b>
          <Meter share={move.probability} />
          <span class="numeric">{percent(move.probability)}</span>
          {move.loss !== undefined && (
            <span class={`numeric loss ${move.mark ?? ""}`} title="Points of win percentage lost">
              <Glyph mark={move.mark} /> {lossText(-move.loss)}
            </span>
          )}
          <small>{[move.chosen && "chosen", move.note, move.inSet && "in set"].filter(Boolean).join(", ")}</small>
        </li>
      ))}
    </ol>
  );
}

export function Meter({ share }: { share: number }) {
  return (
    <svg class="meter" aria-hidden="true">
      <rect width={`${100 * share}%`} height="100%" />
    </svg>
  );
}
