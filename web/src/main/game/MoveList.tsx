import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moved } from "../data/shapes";
import { moveNumber } from "../decision/notation";

interface Props {
  moves: Pick<Moved, "ply" | "color" | "uci" | "san" | "fen">[];
  at: number;
  onPick: (ply: number) => void;
}

/** The score sheet. Its moves are no tab stops, since the arrow keys walk them. */
export function MoveList({ moves, at, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which on a phone would drag the page away from the board.
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current=step]");
    if (box && current) {
      const top = current.offsetTop;
      box.scrollTop = Math.min(Math.max(box.scrollTop, top + 2 * current.offsetHeight - box.clientHeight), top - 4);
    }
  }, [at]);
  return (
    <div class="filling">
      <div class="sheet well" ref={list}>
        {moves.flatMap((move, index) => [
          (move.color === "white" || index === 0) && <small key={-move.ply}>{moveNumber(move)}.</small>,
          <button
            key={move.ply}
            type="button"
            tabIndex={-1}
            class={move.color}
            aria-current={move.ply === at ? "step" : undefined}
            onClick={() => onPick(move.ply)}
          >
            {move.san}
          </button>,
        ])}
      </div>
    </div>
  );
}
