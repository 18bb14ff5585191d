import { percent } from "../ui/format";
import { ranked, roleOf, type Weighed } from "./Arrows";
import "./board.css";

interface Props {
  moves: Weighed[];
  lit: string | null;
  onPoint: (uci: string | null) => void;
}

/** A bar for every option, on a scale from 0 to 100%. One tab stop; the up and down keys walk the list. */
export function Bars({ moves, lit, onPoint }: Props) {
  const sorted = ranked(moves);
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
      class="bars well"
      aria-label="Probability of each offered move"
      tabIndex={0}
      onKeyDown={walk}
      onBlur={() => onPoint(null)}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint(null)}
    >
      {sorted.map((move) => (
        <li
          key={move.uci}
          class={`bar ${roleOf(move)} ${move.uci === lit ? "lit" : ""}`}
          data-uci={move.uci}
          onPointerEnter={() => onPoint(move.uci)}
        >
          <b>{move.san}</b>
          <Meter share={move.probability} />
          <span class="numeric">{percent(move.probability)}</span>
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
