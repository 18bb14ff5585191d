export interface Declaration {
  name: string;
  kind: "baseline" | "local" | "hosted";
  description: string;
  source: string;
  licence: string;
  window_tokens: number | null;
  option_limit: number;
  price: { input_per_million: number; output_per_million: number } | null;
  files: { bytes: number }[];
  caveat: string | null;
}

export interface Job<Result = unknown> {
  id: string;
  action: string;
  subject: string;
  status: "running" | "done" | "failed" | "cancelled";
  done: number;
  total: number | null;
  error: string | null;
  result: Result | null;
}

export interface Offer {
  source: string;
  revision: string;
  licence: string;
  bytes: number;
}

export interface Card {
  name: string;
  job: Job | null;
  last_failure: { action: string; message: string; at: string } | null;
}

export interface ModelCard extends Card {
  ready: boolean;
  reason: string | null;
  declaration: Declaration | null;
  offer: Offer | null;
  loaded: boolean | null;
  local: { state: string; verdict: string } | null;
}

export interface EngineCard extends Card {
  title: string;
  ready: boolean;
  reason: string | null;
  source: string | null;
  licence: string | null;
  offer: Offer | null;
}

export interface SetCard extends Card {
  status: "ready" | "changed" | "newer-format" | "unreadable";
  problem: string | null;
  shipped: boolean;
  sha256: string | null;
  horizon: number | null;
  positions: number | null;
  groups: Record<string, { n: number; hard: number }>;
  source: string | null;
  licence: string | null;
  generated: boolean | null;
  note: string | null;
}

export interface ImportReport {
  name: string;
  imported: number;
  skipped: { line: number; reason: string }[];
  skipped_count: number;
  agreed: number;
  disagreed: number;
}
