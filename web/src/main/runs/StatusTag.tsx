import type { BriefRun, ModelDeclaration, Status } from "../data/shapes";
import { Tag, type Tone } from "../ui/Facts";

const TONES: Record<Status, Tone> = {
  running: "live",
  finished: "good",
  stopped: "warn",
  interrupted: "warn",
  failed: "bad",
};

export function StatusTag({ status }: { status: Status }) {
  return <Tag tone={TONES[status]}>{status}</Tag>;
}

export function BaselineTag({ model }: { model: ModelDeclaration | null | undefined }) {
  return model?.kind === "baseline" ? <Tag tone="warn">baseline</Tag> : null;
}

/** A run's label takes the place of the model's name, which then stands among the marks. */
export function nameOf(model: ModelDeclaration, label: string | null = null): string {
  const marks = [
    label !== null && model.name,
    (model.kind === "baseline" || model.kind === "recorded") && model.kind,
    model.prompt && `prompt ${model.prompt.name}`,
  ].filter(Boolean);
  return (label ?? model.name) + (marks.length > 0 ? ` (${marks.join(", ")})` : "");
}

const ENDINGS: Record<NonNullable<BriefRun["stop_reason"]>, string> = {
  completed: "all was played",
  target: "its target was reached",
  "max-games": "its last game was played",
  "max-calls": "its call limit was reached",
  "max-cost": "its cost limit was reached",
  "by-hand": "it was stopped by hand",
  exclusion: "a game was excluded",
  "call-failed": "a call failed",
  "version-changed": "the model's version changed",
  "engine-fault": "an engine failed",
  fault: "oneply met a fault",
};

/** Why a run came to rest, as a clause. */
export function whyEnded(reason: BriefRun["stop_reason"]): string {
  return reason === null ? "its process ended" : ENDINGS[reason];
}

/** How the position was put to the model. */
export function wordingOf({ declaration, format }: { declaration: ModelDeclaration; format: string }): string {
  return declaration.prompt ? `${declaration.prompt.name}, over the ${format} format` : `${format} format`;
}
