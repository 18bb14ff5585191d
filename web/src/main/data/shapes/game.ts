import type { Colour } from "../../board/squares";
import type { Declaration } from "./catalogue";
import type { BriefRun } from "./run";

export interface Player {
  name: string;
  spec: string;
  model: Declaration | null;
  engine: { id_name: string; network: string | null; nodes: number } | null;
}

export interface Ply {
  uci: string;
  san: string;
  fen: string;
}

export type AbstainSource = "model" | "floor" | "fit";

/** Says that the laboratory tempered the probabilities, and that the prediction set is its own. */
export interface Fitted {
  temperature: number;
  /** Whether the fit was made on this very position. */
  seen: boolean;
}

export interface Judgment {
  state: string;
  instructions: string;
  options: { uci: string; san: string; key: string; description: string; probability: number }[];
  offered: number;
  cap: number | null;
  confidence: number;
  chose_most_likely: boolean;
  abstained: boolean;
  abstain_source: AbstainSource;
  fitted: Fitted | null;
  prediction_set: string[] | null;
  provider: Record<string, number>;
  mate1: number | null;
  depth: number[] | null;
}

export interface Move extends Ply {
  ply: number;
  color: Colour;
  player: string;
  source: "book" | "forced" | "model" | "engine" | "random" | "person";
  legal: number;
  latency_ms: number;
  judgment: Judgment | null;
  search: { depth: number | null; nodes: number | null } | null;
}

export interface GameEnd {
  result: string;
  ending: string | null;
  exclusion: { kind: string; cause: string } | null;
  forfeit: string | null;
}

export interface RatedGame extends GameEnd {
  unit: number;
  pair: number;
  side: Colour;
  opponent: string;
  opening: string;
  use: "pilot" | "counted" | "unused";
  plies: number | null;
}

export interface Game extends GameEnd {
  unit: number;
  white: Player;
  black: Player;
  opening: { name: string; fen: string };
  moves: Move[];
  rated: RatedGame | null;
  last_event: number;
}

export type GameEvent = ({ type: "moved" } & Move) | ({ type: "game-ended" } & GameEnd);

/** Where a person's game stands. The legal moves are there only while it is `waiting` for that person. */
export interface Turn {
  yours: boolean;
  waiting: boolean;
  ply: number;
  legal: Ply[];
}

export interface Pace {
  paused: boolean;
  delay_ms: number;
}

export interface GameRun extends BriefRun, GameEnd {
  kind: "game";
  pace: Pace | null;
}
