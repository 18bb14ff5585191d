import type { Requests } from "../../data/shapes";

export type Skill = NonNullable<Requests["listTwins"]["skill"]>;

/** What each skill asks, in the order in which judgment is expected to give out. */
export const SKILLS: Record<Skill, string> = {
  piece: "What stands on a square?",
  attack: "Does one piece attack another?",
  legal: "Is a move legal?",
  check: "Does it give check?",
  recapture: "Can the moved piece be taken?",
  mate1: "Is it checkmate?",
  mate2: "Does it force mate in two?",
  mate3: "Does it force mate in three?",
};
