import type { Fact } from "../ui/Facts";
import { count, percent, plural } from "../ui/format";

/** The further figures of an answer, under its provider's names. */
export type Figures = Record<string, number>;

const LOW_MASS = 0.5;

function massOf(figures: Figures): number | undefined {
  return figures.label_mass ?? figures.x_label_mass;
}

/** What a language model's answer rests on. Nothing for any other model. */
export function labelFacts(figures: Figures): Fact[] {
  const mass = massOf(figures);
  if (mass === undefined) {
    return [];
  }
  const held = `${percent(mass)} of its probability went to the options${mass < LOW_MASS ? ", which is low" : ""}`;
  const facts: Fact[] = [["Label mass", held]];
  const unlisted = figures.x_unlisted_labels;
  if (unlisted) {
    facts.push(["Unlisted", `${plural(unlisted, "option")}, the least likely, shown at the most they could hold`]);
  }
  return facts;
}

export function labelCautions(moves: Figures[]): string[] {
  const answers = moves.filter((figures) => massOf(figures) !== undefined);
  const low = answers.filter((figures) => (massOf(figures) ?? 1) < LOW_MASS).length;
  const unlisted = answers.filter((figures) => figures.x_unlisted_labels).length;
  const of = `of ${plural(answers.length, "move")}`;
  return [
    low > 0 && `The label mass is low at ${count(low)} ${of}: the model wanted to write something else.`,
    unlisted > 0 && `At ${count(unlisted)} ${of} the server left out some options, shown at the most they could hold.`,
  ].filter((caution) => caution !== false);
}
