import type { ComponentChildren } from "preact";
import type { Comparison, Contestant } from "../../data/shapes";
import { Empty } from "../../ui/Notice";
import { Window } from "../../ui/Window";

interface Props<Row> {
  of: { runs: Comparison["runs"]; comparisons: Row[] };
  /** What to say of two runs that have no row. */
  unpaired: string;
  children: (rows: Row[], labels: Record<Contestant, string>) => ComponentChildren;
}

/** A window for each run against each later one. */
export function EachPair<Row extends Record<Contestant, string>>({
  of: { runs, comparisons },
  unpaired,
  children,
}: Props<Row>) {
  return runs.flatMap((first, at) =>
    runs.slice(at + 1).map((second) => {
      const rows = comparisons.filter((row) => row.first === first.run && row.second === second.run);
      return (
        <Window key={first.run + second.run} title={`${first.label} against ${second.label}`}>
          {rows.length === 0 ? <Empty>{unpaired}</Empty> : children(rows, { first: first.label, second: second.label })}
        </Window>
      );
    }),
  );
}
