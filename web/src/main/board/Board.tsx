import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece } from "./Piece";
import { type Colour, corner, origin, piecesOf, SQUARE, SQUARES, sideToMove, target } from "./squares";
import "./board.css";

interface Props {
  fen: string;
  bottom?: Colour;
  /** In UCI. */
  lastMove?: string | null;
  /** Whether the side to move is in check. */
  check?: boolean;
  /** Layers in board units, such as `Arrows` and `MoveInput`. */
  children?: ComponentChildren;
}

const SLIDE_MS = 130;
const CELLS = [...Array(64).keys()].map((index) => ({ column: index % 8, row: index >> 3 }));
const DARK_SQUARES = CELLS.filter(({ column, row }) => (column + row) % 2 === 1)
  .map(({ column, row }) => `M${column * SQUARE} ${row * SQUARE}h${SQUARE}v${SQUARE}h-${SQUARE}z`)
  .join("");

export function Board({ fen, bottom = "white", lastMove, check = false, children }: Props) {
  const pieces = piecesOf(fen);
  const mover = useSlide(fen, lastMove, bottom);
  const king = sideToMove(fen) === "white" ? "K" : "k";
  const mark = (square: string, kind: string) => (
    <rect key={square} class={kind} data-square={square} {...corner(square, bottom)} width={SQUARE} height={SQUARE} />
  );
  return (
    <svg
      class="board"
      viewBox="0 0 800 800"
      aria-label={`Chess board, ${sideToMove(fen)} to move: ${fen}`}
      data-fen={fen}
    >
      <rect class="light" width={8 * SQUARE} height={8 * SQUARE} />
      <path class="dark" d={DARK_SQUARES} />
      {lastMove && [origin(lastMove), target(lastMove)].map((square) => mark(square, "last"))}
      {check && [...pieces].map(([square, letter]) => letter === king && mark(square, "checked"))}
      <Coordinates bottom={bottom} />
      {[...pieces].map(([square, letter]) => (
        <Piece
          key={square}
          letter={letter}
          square={square}
          at={corner(square, bottom)}
          groupRef={lastMove && square === target(lastMove) ? mover : undefined}
        />
      ))}
      {children}
    </svg>
  );
}

function Coordinates({ bottom }: { bottom: Colour }) {
  return (
    <g class="coordinates">
      {SQUARES.flatMap((square) => {
        const { x, y } = corner(square, bottom);
        return [
          x === 0 && (
            <text key={square} x={4} y={y + 19}>
              {square[1]}
            </text>
          ),
          y === 7 * SQUARE && (
            <text key={square[0]} x={x + 96} y={y + 95} text-anchor="end">
              {square[0]}
            </text>
          ),
        ];
      })}
    </g>
  );
}

/** Slides the piece that moved, if the board showed it on its old square a moment ago. */
function useSlide(fen: string, lastMove: string | null | undefined, bottom: Colour) {
  const mover = useRef<SVGGElement>(null);
  const shown = useRef(fen);
  useLayoutEffect(() => {
    const wasThere = lastMove && piecesOf(shown.current).has(origin(lastMove));
    shown.current = fen;
    if (wasThere && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const from = corner(origin(lastMove), bottom);
      const to = corner(target(lastMove), bottom);
      mover.current?.animate(
        { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
    }
  }, [fen]);
  return mover;
}
