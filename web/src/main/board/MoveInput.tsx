import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Piece } from "./Piece";
import {
  type Colour,
  centre,
  corner,
  origin,
  type Point,
  piecesOf,
  SQUARE,
  sideToMove,
  squareAt,
  target,
} from "./squares";

interface Props {
  fen: string;
  bottom: Colour;
  /** The legal moves, in UCI. The board knows no rules. */
  legal: string[];
  onMove: (uci: string) => void;
}

const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -SQUARE, y: 0 },
  ArrowRight: { x: SQUARE, y: 0 },
  ArrowUp: { x: 0, y: -SQUARE },
  ArrowDown: { x: 0, y: SQUARE },
};

const CASTLINGS: Record<string, string> = { e1h1: "e1g1", e1a1: "e1c1", e8h8: "e8g8", e8a8: "e8c8" };

function pointOf(event: PointerEvent & { currentTarget: SVGRectElement }): Point {
  const box = event.currentTarget.getBoundingClientRect();
  const scale = (8 * SQUARE) / box.width;
  return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
}

/** A layer of `Board` that takes a move by dragging, by two clicks, or by the arrow keys and Enter. */
export function MoveInput({ fen, bottom, legal, onMove }: Props) {
  const [selected, setSelected] = useState<string>();
  const [dragged, setDragged] = useState<Point>();
  const [promoting, setPromoting] = useState<string>();
  const [cursor, setCursor] = useState("e2");
  const clear = () => {
    setSelected(undefined);
    setDragged(undefined);
    setPromoting(undefined);
  };
  // Before the next input, or a piece picked up right after a move would be dropped.
  useLayoutEffect(clear, [fen]);

  const movesFrom = (square?: string) => legal.filter((uci) => origin(uci) === square);
  const promotions = promoting === undefined ? [] : promotionChoices(promoting, sideToMove(fen));
  const held = selected && piecesOf(fen).get(selected);

  /** The king put onto its own rook. */
  const castling = (square?: string) => {
    const uci = CASTLINGS[`${selected}${square}`];
    return held?.toLowerCase() === "k" ? legal.find((each) => each === uci) : undefined;
  };
  // A press on the held piece may begin a drag, so it is the release that lets go.
  const heldBefore = useRef(false);

  const pick = (square?: string) => {
    const move =
      promoting === undefined
        ? (movesFrom(selected).find((uci) => target(uci) === square) ?? castling(square))
        : promotions.find((choice) => choice.square === square)?.uci;
    clear();
    if (move === undefined) {
      setSelected(movesFrom(square).length > 0 ? square : undefined);
    } else if (move.length > 4 && promoting === undefined) {
      setPromoting(move.slice(0, 4));
    } else {
      onMove(move);
    }
  };

  const press = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step) {
      const { x, y } = centre(cursor, bottom);
      setCursor(squareAt({ x: x + step.x, y: y + step.y }, bottom) ?? cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      pick(cursor === selected ? undefined : cursor);
    } else if (event.key === "Escape") {
      clear();
    } else {
      return;
    }
    event.preventDefault();
  };

  const tile = (square: string, kind: string) => (
    <rect class={kind} {...corner(square, bottom)} width={SQUARE} height={SQUARE} />
  );
  return (
    <g class="move-input">
      {selected && tile(selected, "selected")}
      {[...new Set(movesFrom(selected).map(target))].map((square) => {
        const { x, y } = centre(square, bottom);
        return <circle key={square} class="hint" data-square={square} cx={x} cy={y} r={15} />;
      })}
      {promotions.map(({ square, letter }) => (
        <g key={square}>
          {tile(square, "promotion")}
          <Piece letter={letter} at={corner(square, bottom)} class="promotion-choice" square={square} />
        </g>
      ))}
      {held && dragged && (
        <Piece letter={held} at={{ x: dragged.x - SQUARE / 2, y: dragged.y - SQUARE / 2 }} class="dragged" />
      )}
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role hands the arrow keys to the board */}
      <rect
        class="surface"
        width={8 * SQUARE}
        height={8 * SQUARE}
        tabindex={0}
        role="application"
        aria-label={`Your move. The cursor is on ${cursor}: move it with the arrow keys, and press Enter.`}
        onKeyDown={press}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          const square = squareAt(pointOf(event), bottom);
          heldBefore.current = square === selected;
          pick(square);
        }}
        onMouseDown={(event) => {
          // Who moves by hand keeps the arrow keys for stepping through the game.
          event.preventDefault();
          (document.activeElement as HTMLElement | null)?.blur();
        }}
        onPointerMove={(event) => selected && event.buttons === 1 && setDragged(pointOf(event))}
        onPointerUp={(event) => {
          const square = squareAt(pointOf(event), bottom);
          if (dragged && square !== selected) {
            pick(square);
          } else if (heldBefore.current) {
            clear();
          }
          setDragged(undefined);
        }}
        onPointerCancel={clear}
      />
      {tile(cursor, "cursor")}
    </g>
  );
}

/** The four pieces, down the file from the promotion square. */
function promotionChoices(move: string, mover: Colour) {
  return [..."qnrb"].map((letter, index) => ({
    uci: move + letter,
    square: `${move[2]}${mover === "white" ? 8 - index : 1 + index}`,
    letter: mover === "white" ? letter.toUpperCase() : letter,
  }));
}
