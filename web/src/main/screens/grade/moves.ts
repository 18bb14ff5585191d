import type { Weighed } from "../../board/Arrows";
import type { GradeRow } from "../../data/shapes";

/** The options as arrows and bars show them. None after a refusal. */
export function weighed({ options, chosen, best }: GradeRow): Weighed[] {
  return options.flatMap(({ uci, san, probability, win_loss, mark }) => {
    const key = uci === best.uci;
    const standing = { chosen: uci === chosen?.uci, key, note: key ? "best" : undefined };
    return probability === null ? [] : [{ uci, san, probability, loss: win_loss, mark, ...standing }];
  });
}
