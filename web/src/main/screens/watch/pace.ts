export const USUAL_DELAY_MS = 1000;

/** Names by the wait before each move, in milliseconds. */
export const SPEEDS: Record<string, string> = { 0: "No wait", 400: "Brisk", 1000: "Steady", 3000: "Slow" };
