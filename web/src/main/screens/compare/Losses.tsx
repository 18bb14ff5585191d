import type { GradeComparison } from "../../data/shapes";
import { lossText } from "../../grades/marks";
import { Estimate } from "../../ui/Estimate";
import { signed } from "../../ui/format";
import { Empty } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { DifferencePlot, Separable } from "./Differences";

/** Each pairing of runs whose moves were graded. */
export function Losses({ comparison: { runs, comparisons, graded_by } }: { comparison: GradeComparison }) {
  return runs.flatMap((first, at) =>
    runs.slice(at + 1).map((second) => {
      const rows = comparisons.filter((row) => row.first === first.run && row.second === second.run);
      return (
        <Window key={first.run + second.run} title={`${first.label} against ${second.label}`}>
          {rows.length === 0 ? (
            <Empty>These two runs have no position in common.</Empty>
          ) : (
            <>
              <DifferencePlot
                measure="mean loss"
                labels={{ first: first.label, second: second.label }}
                differences={rows.map((row) => ({ ...row, group: "Win percentage lost a move" }))}
                ofLosses
              />
              <Table
                label="Difference in loss"
                rows={rows}
                columns={[
                  {
                    head: "Difference in points",
                    cell: (row) => <Estimate of={{ ...row, value: row.difference }} format={(gap) => signed(gap, 1)} />,
                  },
                  { head: "Separable?", cell: (row) => <Separable of={row} /> },
                  { head: first.label, numeric: true, cell: (row) => lossText(row.first_loss) },
                  { head: second.label, numeric: true, cell: (row) => lossText(row.second_loss) },
                ]}
              />
              <small>
                A difference is the mean loss of {first.label} less that of {second.label} on the positions that both
                answered, as graded by {graded_by}. Less is better. Each p is a paired t-test, with Holm's correction
                over this whole page; the 95% intervals are not corrected.
              </small>
            </>
          )}
        </Window>
      );
    }),
  );
}
