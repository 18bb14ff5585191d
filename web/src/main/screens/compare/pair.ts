import type { Comparison, Contestant, Difference, Pairing } from "../../data/shapes";
import { href } from "../../shell/address";
import { groupName } from "../../ui/format";

export const CONTESTANTS: Contestant[] = ["first", "second"];

/** One pairing of a comparison, with all that is needed to show it. */
export interface Pair extends Pairing {
  labels: Record<Contestant, string>;
  differences: Difference[];
  /** The address of a disagreement, counted from 1. */
  boardAt(rank: number, group?: string | null): string;
}

export function pairsOf({ runs, pairings, comparisons }: Comparison): Pair[] {
  const label = (id: string) => runs.find(({ run }) => run === id)?.label ?? id;
  const ids = runs.map(({ run }) => run).join(",");
  return pairings.map((pairing, index) => ({
    ...pairing,
    labels: { first: label(pairing.first), second: label(pairing.second) },
    differences: comparisons.filter(({ first, second }) => first === pairing.first && second === pairing.second),
    boardAt: (rank, group) =>
      href(["compare", ids, "disagreements", rank], { pair: index || null, group: group === "all" ? null : group }),
  }));
}

/** Such as `Mate in 2, hard`. */
export function scopeName(group: string): string {
  return group === "all"
    ? "All mates"
    : group
        .split("-")
        .map((part, at) => (at ? part : groupName(part)))
        .join(", ");
}
