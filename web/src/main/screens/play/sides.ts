import type { Colour } from "../../board/squares";

export const SIDES = { white: "White", black: "Black", random: "Either, by lot" };

/** The colour for a key of `SIDES`. */
export function drawSide(choice: string): Colour {
  return choice === "white" || (choice === "random" && Math.random() < 0.5) ? "white" : "black";
}
