import type { Colour } from "../../board/squares";
import type { GameEnd, Ply } from "../../data/shapes";
import { causeOf, Refused } from "../../data/useLoad";

interface Shown {
  fen: string;
  check: boolean;
}

/** A game as the rules see it. The last three are of its last position. */
interface Replay {
  start: Shown;
  plies: (Ply & Shown)[];
  legal: string[];
  ending: GameEnd["ending"];
  result: string;
}

/** The Java `rules` module. Moves are in UCI, and what the rules forbid throws with their message. */
export interface Rules {
  replay(fen: string, moves: string[]): Replay;
  pgn(fen: string, moves: string[], names: Record<Colour, string>, date: string, resigned: Colour | null): string;
}

/** The smallest module that declares a garbage-collected struct. */
const GC_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);

const UNSUPPORTED =
  "This browser cannot run the rules of chess, which need WebAssembly with garbage collection. " +
  "To play, use a current Chrome, Edge, Firefox or Safari with WebAssembly switched on.";

export async function loadRules(): Promise<Rules> {
  if (!globalThis.WebAssembly?.validate(GC_PROBE)) {
    throw new Refused(UNSUPPORTED);
  }
  const { connect } = await import("./bridge");
  const call = await connect().catch((fault) => {
    throw fault instanceof WebAssembly.CompileError
      ? new Refused(`${UNSUPPORTED}\n${fault.message}`)
      : new Error(`The rules of chess could not be loaded: ${causeOf(fault)}`);
  });
  return {
    replay: (fen, moves) => JSON.parse(call("replay", fen, moves.join(" "))),
    pgn: (fen, moves, { white, black }, date, resigned) =>
      call("pgn", fen, moves.join(" "), white, black, date, resigned ?? ""),
  };
}
