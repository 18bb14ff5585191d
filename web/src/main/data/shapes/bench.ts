import type { Declaration } from "./catalogue";
import type { AbstainSource, Fitted, Ply } from "./game";
import type { BriefRun } from "./run";

/** A rate or a mean, with its 95% interval. */
export interface Figure {
  n: number;
  value: number | null;
  low: number | null;
  high: number | null;
}

export interface Accuracy {
  n: number;
  accuracy: number | null;
  accuracy_low: number | null;
  accuracy_high: number | null;
}

export interface Slice extends Accuracy {
  chance: number | null;
  check_spotter: number | null;
  fewest_replies: number | null;
  instinct: number | null;
}

export interface Group extends Slice {
  mate_in: number | null;
  regret: { mean: Figure; fastest_mate: Figure; slower_mate: Figure; no_mate: Figure } | null;
  hard: Slice | null;
  quiet_keys: Slice | null;
}

export interface Claim {
  group: string;
  hard: boolean;
  fewest_replies_p: number | null;
  instinct_p: number | null;
  beaten: Claim["strongest_rival"][];
  adjusted_p: number;
  beyond_shortcuts: boolean;
  chance_p: number;
  check_spotter_p: number;
  strongest_rival: "chance" | "check-spotter" | "fewest-replies" | "instinct";
  lead: Figure;
  lead_by_lot: boolean;
  approximate: boolean;
}

export type FittedRating = Record<"rating" | "low" | "high", number | null>;

export interface PuzzleRating extends Record<"model" | "chance" | "check_spotter" | "fewest_replies", FittedRating> {
  instinct: FittedRating | null;
  n: number;
  label: string;
}

export interface Reliability {
  n: number;
  ece: number | null;
  noise_floor: number | null;
  equal_count: boolean;
  bins: { from: number; to: number; confidence: number; observed: Figure }[];
}

export interface Calibration {
  n: number;
  reliability: Reliability;
  brier: Figure;
  guess_brier: number | null;
  log_loss: Figure;
  guess_log_loss: number | null;
  auroc: Omit<Figure, "n">;
  risk_coverage: { curve: { threshold: number; coverage: number; risk: Figure }[] };
}

export interface SideQuestion extends Accuracy {
  majority_rate: number | null;
  recall: Record<string, Figure>;
}

export interface BenchRun extends BriefRun {
  kind: "benchmark";
  settings: {
    model: string;
    declaration: Declaration;
    sets: { name: string; sha256: string; source: string; licence: string; generated: boolean }[];
    horizon: number;
    options: number | null;
    distractors: string;
    order: string;
    format: string;
    questions: string;
    seed: number;
  };
  verdict: string;
  cautions: string[];
  counts: { scored: number; planned: number; left_out: number };
  groups: Record<string, Group>;
  claims: Claim[];
  puzzle_rating: PuzzleRating | null;
  mate1: SideQuestion & { auc: number | null; auc_low: number | null; auc_high: number | null };
  depth: SideQuestion;
  calibration: Calibration;
  abstention: {
    rule: AbstainSource | "mixed" | null;
    floor: number;
    rate: Figure;
    accuracy_answered: Figure;
    accuracy_abstained: Figure;
    adjusted_p: number | null;
    significant: boolean | null;
  };
  prediction_sets: {
    source: "model" | "fit";
    promised: number;
    coverage: Figure;
    below_promise: boolean;
    size: Figure;
  } | null;
  refusals: { move: Figure };
  usage: {
    n: number;
    latency_p50_ms: number | null;
    latency_p95_ms: number | null;
    mean_input_tokens: number | null;
    mean_cost_usd: number | null;
  };
  versions: string[];
}

export type Outcome = "right" | "wrong" | "refused" | "quiet";
export type PositionFilter = Partial<Record<"group" | "outcome" | "hard", string>>;

export interface PositionRow {
  unit: number;
  set: string;
  id: string;
  group: string;
  fen: string;
  hard: boolean;
  outcome: Outcome;
  confidence: number | null;
  chosen: string | null;
  keys: string[];
}

export interface PositionPage {
  total: number;
  positions: PositionRow[];
}

export interface Question {
  instructions: string;
  options?: { key: string; description: string }[];
  levels?: string[];
}

export interface Position extends PositionRow {
  legal: number;
  regret: number | null;
  abstained: boolean | null;
  abstain_source: AbstainSource | null;
  fitted: Fitted | null;
  refusal: string | null;
  provider: Record<string, number>;
  options: {
    uci: string;
    san: string;
    probability: number | null;
    mate_in: number | null;
    key: boolean;
    chosen: boolean;
    in_prediction_set: boolean | null;
  }[];
  line: Ply[];
  mate1: number | null;
  depth: number[] | null;
  latency_ms: number;
  state: string;
  questions: Question[];
  previous: number | null;
  next: number | null;
}
