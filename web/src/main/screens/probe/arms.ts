/** What each arm does to the request. */
export const ARMS: Record<string, string> = {
  repeat: "Repeat the request",
  order: "Reorder the options",
  levels: "Reverse the score levels",
  colour: "Mirror the colours",
  format: "Change the format",
  questions: "Combine or separate the questions",
};
