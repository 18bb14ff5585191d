import { type Colour, START } from "../../board/squares";
import { causeOf } from "../../data/useLoad";
import type { Rules } from "./rules";
import { FIRST_STRENGTH, STRENGTHS } from "./strengths";

export const STORAGE_KEY = "oneply.play";
const VERSION = 1;

/** A game against Stockfish: all that a reload needs. */
export interface Match {
  fen: string;
  moves: string[];
  /** The person's. */
  side: Colour;
  /** A key of `STRENGTHS`. */
  strength: string;
  resigned: boolean;
  /** As in PGN. */
  date: string;
}

/** A stored game that cannot be read. It is left in place until the person starts another. */
interface Damage {
  cause: string;
  text: string;
}

export function newMatch(fen = START, side: Colour = "white", strength = FIRST_STRENGTH): Match {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  return { fen, moves: [], side, strength, resigned: false, date: date.join(".") };
}

export function restore(rules: Rules): { match: Match; damage?: Damage } {
  let text: string | null = null;
  try {
    text = localStorage.getItem(STORAGE_KEY);
    return { match: text === null ? newMatch() : parse(text, rules) };
  } catch (fault) {
    const cause = fault instanceof SyntaxError ? "it is not JSON" : causeOf(fault);
    return { match: newMatch(), damage: text === null ? undefined : { cause, text } };
  }
}

/** False if the browser will not keep it. */
export function save(match: Match): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, ...match }));
    return true;
  } catch {
    return false;
  }
}

function parse(text: string, rules: Rules): Match {
  const { version, fen, moves, side, strength, resigned, date } = JSON.parse(text) ?? {};
  if (Number.isInteger(version) && version > VERSION) {
    throw new Error(`a newer oneply wrote it, in format ${version}`);
  }
  const sound = {
    version: version === VERSION,
    fen: typeof fen === "string",
    moves: Array.isArray(moves) && moves.every((move) => typeof move === "string" && /^\w+$/.test(move)),
    side: side === "white" || side === "black",
    strength: typeof strength === "string" && Object.hasOwn(STRENGTHS, strength),
    resigned: typeof resigned === "boolean",
    date: typeof date === "string" && /^\d{4}\.\d\d\.\d\d$/.test(date),
  };
  const faulty = Object.entries(sound).find(([, good]) => !good);
  if (faulty) {
    throw new Error(`its field "${faulty[0]}" is missing or wrong`);
  }
  return { fen: rules.replay(fen, moves).start.fen, moves, side, strength, resigned, date };
}
