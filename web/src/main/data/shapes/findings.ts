import type { BenchRun, Calibration, Figure } from "./bench";
import type { BriefRun } from "./run";

/** The first run's accuracy less the second's, in one group. */
export interface Difference {
  first: string;
  second: string;
  group: string;
  n: number;
  difference: number;
  low: number;
  high: number;
  p: number;
  separable: boolean;
  first_accuracy: Figure;
  second_accuracy: Figure;
  only_first: number;
  only_second: number;
  positions_needed: number | null;
  instinct: number | null;
  brier_difference: Figure;
}

export interface Pairing {
  first: string;
  second: string;
  verdict: string;
  cautions: string[];
  differs: { setting: string; first: string; second: string }[];
  paired: number;
  disagreements: number;
}

export interface Comparison {
  cautions: string[];
  runs: { run: string; label: string; model: string; versions: string[] }[];
  pairings: Pairing[];
  comparisons: Difference[];
}

export type Contestant = "first" | "second";

export interface Disagreement
  extends Record<Contestant, { unit: number; correct: boolean; choice: string | null; refusal: string | null }> {
  set: string;
  id: string;
  group: string;
  hard: boolean;
  fen: string;
  options: ({ uci: string; san: string; key: boolean; mate_in: number | null } & Record<Contestant, number | null>)[];
}

export interface DisagreementPage {
  total: number;
  items: Disagreement[];
}

export interface ArmScore {
  question: "move" | "depth";
  cannot_differ: string | null;
  n: number;
  same_move: number | null;
  same_move_low: number | null;
  same_move_high: number | null;
  by_lot: number;
  refused: number;
  shift: Figure;
  p: number | null;
  sensitive: boolean;
  accuracy_before: Figure;
  accuracy_after: Figure;
  accuracy_change: Figure;
  accuracy_p: number | null;
}

export interface SlotLiking {
  options: number;
  n: number;
  chosen: number[];
  favourite: number;
  share: Figure;
  p: number;
  found: boolean;
}

export interface ProbeRun extends BriefRun {
  kind: "probe";
  settings: { other_format: string; benchmark: BenchRun["settings"] };
  verdict: string;
  cautions: string[];
  scored: number;
  planned: number;
  probes: Record<string, ArmScore>;
  slots: SlotLiking | null;
  versions: string[];
}

/** Those left undefined take their defaults. */
export type FitTerms = Partial<Record<"alpha" | "risk", string>>;

export interface HeldOut {
  n: number;
  ece: number | null;
  noise_floor: number | null;
  prediction_sets: BenchRun["prediction_sets"];
  coverage_by_group: Record<string, Figure>;
  face_value_coverage: Figure;
  abstain_rule: BenchRun["abstention"]["rule"];
  answered: Figure;
  risk: Figure;
  calibration: Calibration;
}

export interface Fit {
  base: string;
  run: string;
  temperature: number;
  alpha: number;
  risk: number;
  abstain_below: number | null;
}

export interface Recalibration {
  verdict: string;
  cautions: string[];
  fit: Fit;
  split: { seed: number; temperature: number; thresholds: number; held_out: number };
  before: HeldOut;
  after: HeldOut;
  brier_change: Figure;
  saved_as: string | null;
}
