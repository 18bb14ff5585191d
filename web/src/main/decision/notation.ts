import { sideToMove } from "../board/squares";
import type { Ply } from "../data/shapes";

/** The number of a move, read from the position after it. */
export function moveNumber({ fen }: Ply): number {
  return Number(fen.split(" ")[5]) - (sideToMove(fen) === "white" ? 1 : 0);
}

/** Such as `12… Nf6`. */
export function numbered(ply: Ply): string {
  return `${moveNumber(ply)}${sideToMove(ply.fen) === "white" ? "…" : "."} ${ply.san}`;
}

export function givesCheck(ply: Ply | undefined): boolean {
  return /[+#]$/.test(ply?.san ?? "");
}
