import type { Rating } from "./rating";
import type { Status } from "./run";

/** One rating run. A deleted one has no figures. */
export interface ResultRow {
  id: string;
  started_at: string;
  status: Status | "deleted";
  stop_reason: string | null;
  deleted_at: string | null;
  model: string;
  baseline: boolean;
  caveats: string[];
  versions: string[];
  target: number;
  max_games: number;
  seed: number;
  attempt: number;
  attempts: number;
  games: number | null;
  wins: number | null;
  draws: number | null;
  losses: number | null;
  exclusions: number | null;
  estimate: number | null;
  estimate_low: number | null;
  estimate_high: number | null;
  rating: Rating | null;
}

/** Runs with one opponent and the same settings, oldest first. */
export interface ResultGroup {
  opponent: string;
  label: number | null;
  label_error: number | null;
  settings: string;
  rows: ResultRow[];
}

export interface Results {
  laboratory: ResultGroup[];
  others: ResultGroup[];
}
