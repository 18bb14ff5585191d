import type { Requests } from "../../data/shapes";

export const USUAL_DELAY_MS = 700;

/** Names by the wait before each move, in milliseconds. */
export const SPEEDS: Record<string, string> = { 0: "No wait", 300: "Brisk", 700: "Steady", 2000: "Slow" };

/** The settings that a game's form shows in its own way, and one that a single game has no use for. */
export const SET_BY_FORM: (keyof Requests["game"])[] = ["white", "black", "paused", "delay_ms", "delay", "concurrency"];
