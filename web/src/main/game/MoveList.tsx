import type { Moved, ReviewedMove } from "../data/shapes";
import { moveNumber } from "../decision/notation";
import { Glyph } from "../grades/marks";
import { useRowInView } from "../ui/useReveal";

interface Props {
  moves: Pick<Moved, "ply" | "color" | "uci" | "san" | "fen">[];
  grades?: ReviewedMove[];
  at: number;
  onPick: (ply: number) => void;
}

/** The score sheet. Its moves are no tab stops, since the arrow keys walk them. */
export function MoveList({ moves, grades, at, onPick }: Props) {
  const list = useRowInView<HTMLDivElement>("[aria-current=step]", at);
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
            <Glyph mark={grades?.find(({ ply }) => ply === move.ply)?.mark} />
          </button>,
        ])}
      </div>
    </div>
  );
}
