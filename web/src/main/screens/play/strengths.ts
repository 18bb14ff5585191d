import { percent } from "../../ui/format";

export const ENGINE_TITLE = "Stockfish 19 Lite";

export interface Strength {
  /** Stockfish's own setting; null for none. */
  elo: number | null;
  /** The share of moves that are drawn from all the legal ones. */
  random: number;
}

const FLOOR = 1320;

/** Weakest first, by the name that the command line gives each. Below Stockfish's floor they mix in random moves. */
export const STRENGTHS: Record<string, Strength> = Object.fromEntries(
  [
    ...[1, 0.8, 0.6, 0.4, 0.2, 0.1].map((random) => ({ elo: FLOOR, random })),
    ...[FLOOR, 1570, 1820, 2070, 2320, 2570, null].map((elo) => ({ elo, random: 0 })),
  ].map((strength) => [specOf(strength), strength]),
);

export const FIRST_STRENGTH = specOf({ elo: FLOOR, random: 0.4 });

function specOf({ elo, random }: Strength): string {
  return `stockfish-lite${elo === null ? "" : `:elo=${elo}`}${random > 0 ? `,random=${random}` : ""}`;
}

export function strengthName({ elo, random }: Strength): string {
  if (random > 0) {
    return `${percent(random, 0)} random moves`;
  }
  return elo === null ? "no handicap" : `Elo setting ${elo}`;
}

/** The choices of a select. */
export const LEVELS: Record<string, string> = Object.fromEntries(
  Object.entries(STRENGTHS).map(([spec, strength], index) => [spec, `Level ${index + 1}: ${strengthName(strength)}`]),
);
