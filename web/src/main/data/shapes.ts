/** The shapes of the HTTP interface, which `npm run shapes` generates from the Java records, and some views of them. */
import type * as Api from "../../../target/api";

export type * from "../../../target/api";

export type RunOf<Kind extends Api.Run["kind"]> = Extract<Api.Run, { kind: Kind }>;
export type Status = Api.BriefRun["status"];

/** What each form can set, by the kind of run that it starts or the operation that it calls. */
export type Requests = { [Request in Api.RunRequest as Request["kind"]]: Omit<Request, "kind" | "dry_run"> } & {
  [Id in keyof Api.operations]: NonNullable<Api.operations[Id]["parameters"]["query"]>;
};

/** A rate or a mean, with its 95% interval. */
export type Figure = Pick<Api.Mean, "n" | "value" | "low" | "high">;
export type Accuracy = Pick<Api.Slice, "n" | "accuracy" | "accuracy_low" | "accuracy_high">;
export type SideQuestion = Api.Mate1Score | Api.DepthScore;
export type Contestant = "first" | "second";

export type Card = Api.Activity & { name: string };

export type AbstainSource = Api.Judgment["abstain_source"];
export type Mark = NonNullable<Api.ReviewedMove["mark"]>;
export type GameEnd = Pick<Api.Game, "result" | "ending" | "exclusion" | "forfeit">;
export type GameEvent = Extract<Api.Event, { type: "moved" | "game-ended" }>;

/** As they stand in a page's address. */
export type PositionFilter = Partial<Record<keyof Requests["showPosition"], string>>;
export type FitTerms = Partial<Record<keyof Requests["recalibrate"], string>>;
export type TwinFilter = Partial<Record<"skill" | "outcome", string>>;
export type GradeFilter = Partial<Record<"outcome" | "order", string>>;
export type RowFilter = Partial<Record<"question" | "group" | "outcome", string>>;
