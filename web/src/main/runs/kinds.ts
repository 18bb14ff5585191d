import type { BenchSettingsSetReference, BriefRun, ModelDeclaration, Run, RunOf } from "../data/shapes";
import { href } from "../shell/address";
import type { Screen } from "../shell/Desktop";
import { capital } from "../ui/format";

/** All that the shared parts know of a kind of run. It is the default export of `kind.ts` in its screen's folder. */
export interface Kind<Name extends Run["kind"] = Run["kind"]> {
  name: Name;
  /** What the screens call it, if not by that name. */
  called?: string;
  /** Shows a run at `#/PATH/RUN`. */
  screen: Screen;
  /** How the screen differs on a published site. */
  published?: Partial<Screen>;
  /** What its progress counts. */
  units: string;
  /** What may keep it from its first call for a while. */
  starting?: string;
  /** The exports to offer. */
  formats: string[];
  /** What to say before one is deleted, if it has no answers of its own to lose. */
  deleting?: string;
  /** What two of its runs are paired on, if they can be compared. */
  comparedOn?: string;
  /** How much a run has to browse, of which a published site lists the first. */
  listed?(settings: RunOf<Name>["settings"]): { units: string; total: number };
  /** Lays out a headline for a list. */
  headline?(text: string): string;
  /** What a published site credits. */
  sources(settings: RunOf<Name>["settings"]): {
    models: (ModelDeclaration | null | undefined)[];
    sets?: Pick<BenchSettingsSetReference, "name" | "source" | "licence" | "sha256">[];
  };
}

export const KINDS = Object.values(import.meta.glob<Kind>("../screens/*/kind.ts", { eager: true, import: "default" }));

export function kindOf(run: Pick<BriefRun, "kind">): Kind | undefined {
  return KINDS.find((kind) => kind.name === run.kind);
}

export function kindName(kind: string): string {
  return kindOf({ kind })?.called ?? capital(kind);
}

export function runAddress(run: Pick<BriefRun, "id" | "kind">): string {
  return href([kindOf(run)?.screen.path ?? run.kind, run.id]);
}
