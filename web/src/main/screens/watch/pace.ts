export const USUAL_DELAY_MS = 700;

/** Names by the wait before each move, in milliseconds. */
export const SPEEDS: Record<string, string> = { 0: "No wait", 300: "Brisk", 700: "Steady", 2000: "Slow" };
