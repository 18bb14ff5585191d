import type { Accuracy, BenchmarkRun, Figure, GroupScore } from "../../../data/shapes";

/** The groups that have a right move, which leaves out the quiet positions. */
export function mateGroups(run: BenchmarkRun): (GroupScore & { name: string })[] {
  return Object.entries(run.groups)
    .filter(([, group]) => group.mate_in !== null)
    .map(([name, group]) => ({ ...group, name }));
}

export function accuracyOf({ n, accuracy, accuracy_low, accuracy_high }: Accuracy): Figure {
  return { n, value: accuracy, low: accuracy_low, high: accuracy_high };
}
