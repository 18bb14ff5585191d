import type { Pace, Requests } from "../../data/shapes";

export const USUAL_DELAY_MS = 700;

/** Names by the wait before each move, in milliseconds. */
export const SPEEDS: Record<string, string> = { 0: "No wait", 300: "Brisk", 700: "Steady", 2000: "Slow" };

/** The settings that a game's form shows in its own way, and one that a single game has no use for. */
export const SET_BY_FORM: (keyof Requests["game"])[] = ["white", "black", "paused", "delay_ms", "delay", "concurrency"];

const KEY = "oneply-pace";

/** A stopped game has no pace on the server, so the tab keeps the last one for its resume. */
export function keepPace(id: string, pace: Pace): void {
  try {
    sessionStorage.setItem(`${KEY}-${id}`, JSON.stringify(pace));
  } catch {
    // A browser may forbid storage. The game then resumes at the usual pace.
  }
}

export function keptPace(id: string): Pace {
  const usual = { paused: false, delay_ms: USUAL_DELAY_MS };
  try {
    return JSON.parse(sessionStorage.getItem(`${KEY}-${id}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}
