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

export function nameOf(model: ModelDeclaration): string {
  return model.kind === "baseline" ? `${model.name} (baseline)` : model.name;
}
