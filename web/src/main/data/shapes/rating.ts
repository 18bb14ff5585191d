import type { Player } from "./game";
import type { BriefRun } from "./run";

/** A null is a value that is not finite. */
export interface EloBounds {
  elo_difference: number | null;
  elo_low: number | null;
  elo_high: number | null;
}

export interface Step extends EloBounds {
  pairs: number;
}

export interface Rating extends EloBounds {
  pairs: number[];
  pairs_as_wins: number[] | null;
  score: number | null;
  score_low: number;
  score_high: number;
  method: string;
}

export interface RatingRun extends BriefRun {
  kind: "rating";
  settings: {
    player: Player;
    target: number;
    max_games: number;
    on_exclusion: string;
    on_refusal: string;
    seed: number;
  };
  rating: Rating;
  reference: { name: string; label: number | null; label_error: number | null; player: Player | null } | null;
  estimate: number | null;
  estimate_low: number | null;
  estimate_high: number | null;
  wins: number;
  draws: number;
  losses: number;
  exclusions: number;
  forfeits: number;
  identical_games: number;
  versions: Record<string, string>;
  pilot: unknown[];
  history: Step[];
}
