import type { ModelDeclaration, Status } from "../data/shapes";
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
