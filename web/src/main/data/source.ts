import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Declarations } from "./declared";
import type {
  Activity,
  BriefRun,
  Comparison,
  DisagreementPage,
  Estimate,
  FitRequest,
  FitTerms,
  Game,
  GameEvent,
  GameGrades,
  GradeBrowserGradePage,
  GradeComparison,
  GradeFilter,
  ImportJob,
  Job,
  ListedEngine,
  ListedModel,
  ListedSet,
  Pace,
  PaceChange,
  PositionDetail,
  PositionFilter,
  PositionPage,
  RatedGame,
  Recalibration,
  Requests,
  Results,
  ResumeRequest,
  RowBrowserQuizPage,
  RowFilter,
  Run,
  RunRequest,
  ScoreComparison,
  Turn,
  TwinBrowserTwinPage,
  TwinFilter,
} from "./shapes";

/** All that the screens read. The server is one source; a folder of published files can be another. */
export interface DataSource {
  runs(kind?: string, limit?: number): Promise<BriefRun[]>;
  run(id: string): Promise<Run>;
  games(id: string): Promise<RatedGame[]>;
  game(id: string, unit: number): Promise<Game>;
  /** Null on a published site whose games were not graded. */
  gameGrades(id: string): Promise<GameGrades | null>;
  /** Passes on each event of a running game after the numbered one, and returns the way to stop. */
  follow(id: string, unit: number, after: number, follower: Follower): () => void;
  positions(
    id: string,
    filter: PositionFilter,
    offset: number,
    limit: number,
  ): Promise<Pick<PositionPage, "total" | "positions">>;
  position(id: string, unit: number, filter: PositionFilter): Promise<PositionDetail>;
  twins(id: string, filter: TwinFilter, offset: number, limit: number): Promise<TwinBrowserTwinPage>;
  rows(id: string, filter: RowFilter, offset: number, limit: number): Promise<RowBrowserQuizPage>;
  graded(id: string, filter: GradeFilter, offset: number, limit: number): Promise<GradeBrowserGradePage>;
  comparison(ids: string[]): Promise<Comparison | ScoreComparison | GradeComparison>;
  /** A null group is all of them. */
  disagreements(
    first: string,
    second: string,
    group: string | null,
    offset: number,
    limit: number,
  ): Promise<DisagreementPage>;
  recalibration(id: string, terms: FitTerms): Promise<ShownFit>;
  /** The settings of a kind of run, or of an operation. */
  declared(request: string): Promise<Declarations>;
  models(): Promise<ListedModel[]>;
  engines(): Promise<ListedEngine[]>;
  sets(): Promise<ListedSet[]>;
  results(): Promise<Results>;
  turn(id: string): Promise<Turn>;
  /** Null hides the link, as it does for the next. */
  exportUrl(id: string, format: string): string | null;
  pgnUrl(id: string, unit: number): string | null;
  /** A study's report, as the text of its HTML file. */
  page(id: string): Promise<string>;
  /** The run as one HTML file, where a server can build it. */
  report?: (id: string) => Promise<Blob>;
  /** Null hides every control that would change something. */
  actions: Actions | null;
  /** Present where everything was computed beforehand, as on a published site. */
  frozen?: { licencesUrl: string };
}

/** A fit, and the last event that went into it. Saving names that event, since the run may have grown by then. */
export type ShownFit = Recalibration & { through?: number };

export interface Follower {
  onEvent(event: GameEvent): void;
  onConnection(connected: boolean): void;
  onEnd(): void;
}

export interface Actions {
  start(request: RunRequest): Promise<Run>;
  preview(request: RunRequest): Promise<Estimate>;
  stop(id: string): Promise<unknown>;
  resume(id: string, changes: ResumeRequest): Promise<unknown>;
  deleteRun(id: string): Promise<unknown>;
  /** A static site of these runs, as a zip file. */
  site(ids: string[]): Promise<Blob>;
  pace(id: string, change: PaceChange): Promise<Pace>;
  move(id: string, uci: string, ply: number): Promise<unknown>;
  resign(id: string): Promise<unknown>;
  /** One game of a run, or all of them. */
  grade(id: string, game?: number): Promise<Job>;
  grading(id: string): Promise<Activity>;
  saveFit(id: string, fit: FitRequest): Promise<Recalibration>;
  /** `download` and `install` carry the user's consent, so show the offer first. */
  model(name: string, action: "download" | "load" | "unload" | "check"): Promise<unknown>;
  engine(name: string, action: "install" | "check"): Promise<unknown>;
  upload(file: File, settings: Requests["uploadSet"]): Promise<Job>;
  /** Those that are running, newest first. */
  imports(): Promise<Job[]>;
  importJob(id: string): Promise<ImportJob>;
  verifySet(name: string): Promise<unknown>;
  removeSet(name: string): Promise<unknown>;
  cancel(job: string): Promise<unknown>;
}

export const Source = createContext<DataSource | null>(null);

export function useSource(): DataSource {
  const source = useContext(Source);
  if (source === null) {
    throw new Error("a screen was rendered outside a Source");
  }
  return source;
}
