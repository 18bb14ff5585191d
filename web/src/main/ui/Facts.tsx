import type { ComponentChildren } from "preact";
import { DASH } from "./format";

export type Fact = [name: string, value: ComponentChildren];

/** Named values: as rows, or as a strip of tiles for a few headline figures. */
export function Facts({ facts, tiles = false }: { facts: (Fact | false | null)[]; tiles?: boolean }) {
  return (
    <dl class={tiles ? "tiles" : "facts"}>
      {facts.map(
        (fact) =>
          fact && (
            <div key={fact[0]}>
              <dt>{fact[0]}</dt>
              <dd>{fact[1] ?? DASH}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export type Tone = "plain" | "good" | "bad" | "warn" | "live";

export function Tag({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`tag ${tone}`}>{children}</span>;
}
