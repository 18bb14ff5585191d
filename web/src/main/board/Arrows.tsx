import type { Mark } from "../data/shapes";
import { percent } from "../ui/format";
import { type Colour, centre, origin, type Point, piecesOf, target } from "./squares";

/** An offered move, as the arrows and the bars show it. */
export interface Weighed {
  uci: string;
  san: string;
  probability: number;
  chosen?: boolean;
  /** Whether it is a fastest mate or, where moves are graded, the engine's choice. */
  key?: boolean;
  inSet?: boolean;
  note?: string;
  /** Present once it is graded: points of win percentage. */
  loss?: number;
  mark?: Mark | null;
}

/** Likeliest first; the chosen move leads its ties, then the keys. */
export function ranked(moves: Weighed[]): Weighed[] {
  const standing = (move: Weighed) => (move.chosen ? 2 : move.key ? 1 : 0);
  return moves.toSorted((a, b) => b.probability - a.probability || standing(b) - standing(a));
}

export function roleOf(move: Weighed): string {
  return move.key ? "key" : move.chosen ? "chosen" : "option";
}

const LABEL = { width: 54, height: 28 };
const LEAST_LABELLED = 0.01;
const TIP_GAP = 12;

interface Props {
  moves: Weighed[];
  /** The position on the board, whose pieces the labels keep clear of. */
  fen: string;
  bottom: Colour;
  /** The move that is pointed at, in UCI. */
  lit?: string | null;
}

export function Arrows({ moves, fen, bottom, lit }: Props) {
  const pieces = piecesOf(fen);
  const stressed = (move: Weighed) => Boolean(move.chosen || move.key);
  // A model gives the engine's move next to nothing just when that arrow matters most.
  const widthOf = (move: Weighed) =>
    Math.max(3 + 25 * Math.sqrt(move.probability) + (stressed(move) ? 3 : 0), move.key ? 10 : 0);
  const taken: Point[] = [];
  const arrows = ranked(moves)
    .sort((a, b) => Number(stressed(b)) - Number(stressed(a)))
    .map((move) => {
      const from = centre(origin(move.uci), bottom);
      const to = centre(target(move.uci), bottom);
      const spots = labelSpots(from, to, pieces.has(target(move.uci)));
      const free = spots.find((spot) => taken.every((other) => apart(spot, other)));
      const labelled = stressed(move) || (move.probability >= LEAST_LABELLED && free !== undefined);
      const spot = free ?? to;
      if (labelled) {
        taken.push(spot);
      }
      const classes = `${roleOf(move)} ${move.uci === lit ? "lit" : ""}`;
      return { move, from, to, spot, classes, labelled: labelled || move.uci === lit };
    })
    .reverse()
    .sort((a, b) => Number(a.move.uci === lit) - Number(b.move.uci === lit));

  return (
    <g class={lit ? "arrows pointing" : "arrows"}>
      {arrows.map(({ move, from, to, classes }) => (
        <path
          key={move.uci}
          class={`arrow ${classes}`}
          data-uci={move.uci}
          d={outline(from, to, widthOf(move))}
          opacity={stressed(move) ? 0.9 : 0.16 + 0.7 * Math.sqrt(move.probability)}
        />
      ))}
      {arrows.map(
        ({ move, spot, classes, labelled }) =>
          labelled && (
            <g
              key={move.uci}
              class={`label ${classes}`}
              data-uci={move.uci}
              transform={`translate(${spot.x} ${spot.y})`}
            >
              <rect x={-LABEL.width / 2} y={-LABEL.height / 2} {...LABEL} rx={3} />
              <text y={7}>{percent(move.probability, 0)}</text>
            </g>
          ),
      )}
    </g>
  );
}

/** A move that is named, not weighed. White is at the bottom. */
export function MoveArrow({ uci }: { uci: string }) {
  const [from, to] = [centre(origin(uci), "white"), centre(target(uci), "white")];
  return <path class="arrow chosen" data-uci={uci} d={outline(from, to, 18)} opacity={0.85} />;
}

/** The engine's move, where no option stands for it. */
export function BestArrow({ uci, bottom }: { uci: string; bottom: Colour }) {
  const [from, to] = [centre(origin(uci), bottom), centre(target(uci), bottom)];
  return <path class="arrow key" data-uci={uci} d={outline(from, to, 14)} opacity={0.85} />;
}

/** A point `along` the way from one square to another, and `across` to its right. */
function offset(from: Point, to: Point, along: number, across: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  return { x: Math.round(from.x + dx * along - dy * across), y: Math.round(from.y + dy * along + dx * across) };
}

/** It starts and ends short of the centres, which leaves both pieces in view. */
function outline(from: Point, to: Point, width: number): string {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - TIP_GAP;
  const neck = tip - 13 - width * 0.85;
  const barb = 5 + width * 0.85;
  const side = (sign: number) => [
    offset(from, to, 26, (sign * width) / 2),
    offset(from, to, neck, (sign * width) / 2),
    offset(from, to, neck, sign * barb),
  ];
  const points = [offset(from, to, tip, 0), ...side(1).reverse(), ...side(-1)];
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}z`;
}

/** Where a label may sit, best first: just past the tip, or on the shaft, or at the rim of the target square. */
function labelSpots(from: Point, to: Point, occupied: boolean): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const reach = Math.min(LABEL.width / Math.abs(to.x - from.x), LABEL.height / Math.abs(to.y - from.y)) * (length / 2);
  const pastTip = occupied ? [] : [offset(from, to, length - TIP_GAP + reach + 1, 0)];
  const onShaft = [84, 114].filter((back) => length - back > 55).map((back) => offset(from, to, length - back, 0));
  const rim = to.y > from.y ? [35, -35] : [-35, 35];
  return [...pastTip, ...onShaft, ...rim.map((dy) => ({ x: to.x, y: to.y + dy }))];
}

function apart(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) > LABEL.width + 1 || Math.abs(a.y - b.y) > LABEL.height + 1;
}
