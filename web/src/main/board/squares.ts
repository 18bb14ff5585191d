/** The board is drawn in units of a hundredth of a square. */
export const SQUARE = 100;

export type Colour = "white" | "black";
export interface Point {
  x: number;
  y: number;
}

const FILES = "abcdefgh";
export const SQUARES = [...Array(64).keys()].map((index) => `${FILES[index % 8]}${8 - (index >> 3)}`);
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export function origin(uci: string): string {
  return uci.slice(0, 2);
}

export function target(uci: string): string {
  return uci.slice(2, 4);
}

/** The top left corner of a square, with `bottom` nearest the viewer. */
export function corner(square: string, bottom: Colour): Point {
  const index = bottom === "white" ? SQUARES.indexOf(square) : 63 - SQUARES.indexOf(square);
  return { x: (index % 8) * SQUARE, y: (index >> 3) * SQUARE };
}

export function centre(square: string, bottom: Colour): Point {
  const { x, y } = corner(square, bottom);
  return { x: x + SQUARE / 2, y: y + SQUARE / 2 };
}

export function squareAt({ x, y }: Point, bottom: Colour): string | undefined {
  const index = Math.floor(y / SQUARE) * 8 + Math.floor(x / SQUARE);
  return x < 0 || x >= 8 * SQUARE ? undefined : SQUARES[bottom === "white" ? index : 63 - index];
}

/** FEN letters by square. */
export function piecesOf(fen: string): Map<string, string> {
  const letters = (fen.split(" ")[0] ?? "").replaceAll("/", "").replaceAll(/\d/g, (run) => " ".repeat(Number(run)));
  return new Map(SQUARES.map((square, index) => [square, letters[index] ?? " "] as const).filter(([, p]) => p !== " "));
}

/** Whether a text begins with eight ranks of eight squares, so that it can be drawn. */
export function isPlacement(fen: string): boolean {
  const squares = (fen.split(" ")[0] ?? "").replaceAll(/[1-8]/g, (run) => "p".repeat(Number(run)));
  return /^([pnbrqk]{8}\/){7}[pnbrqk]{8}$/i.test(squares);
}

export function sideToMove(fen: string): Colour {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

export function opposite(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}
