import type { BriefRun } from "../data/shapes/run";
import { href } from "../shell/address";

/** For each kind of run: the screen that shows it, what its progress counts, and what it exports. */
export const KINDS: Record<string, { screen: string; units: string; formats: string[] }> = {
  benchmark: { screen: "benchmark", units: "positions", formats: ["md", "csv", "jsonl"] },
  game: { screen: "watch", units: "plies", formats: ["pgn", "jsonl"] },
  probe: { screen: "probe", units: "positions", formats: ["md", "csv", "jsonl"] },
  rating: { screen: "ratings", units: "pairs", formats: ["md", "pgn", "jsonl"] },
};

export function runAddress(run: Pick<BriefRun, "id" | "kind">): string {
  return href([KINDS[run.kind]?.screen ?? run.kind, run.id]);
}
