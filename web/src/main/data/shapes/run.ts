/** What all runs share. The shapes in this folder follow `/api/openapi.json`. */
import type { BenchRun } from "./bench";
import type { ProbeRun } from "./findings";
import type { GameRun } from "./game";
import type { RatingRun } from "./rating";

export type Status = "running" | "finished" | "stopped" | "failed" | "interrupted";

export interface BriefRun {
  id: string;
  kind: string;
  status: Status;
  stop_reason: string | null;
  message: string | null;
  started_at: string;
  calls: number;
  cost_usd: number | null;
  unconfirmed_usd: number;
  subject: string;
  headline: string;
  caveats: string[];
  progress: { done: number; total: number | null };
  resumable: boolean;
  last_event: number;
}

export interface RunsByKind {
  benchmark: BenchRun;
  game: GameRun;
  probe: ProbeRun;
  rating: RatingRun;
}

export type Run = RunsByKind[keyof RunsByKind];

/** A kind, and the flags of its command. Those left undefined take their defaults. */
export type RunRequest = { kind: string } & Record<string, unknown>;

export interface Limits {
  max_calls?: number;
  max_cost?: number;
}

export interface DryRun {
  first_request: string | null;
  calls: number;
  input_tokens: number;
  cost_usd: number | null;
  most_usd: number | null;
  basis: string;
}
