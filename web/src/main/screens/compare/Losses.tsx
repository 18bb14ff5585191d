import type { GradeComparison } from "../../data/shapes";
import { lossText } from "../../grades/marks";
import { Estimate } from "../../ui/Estimate";
import { signed } from "../../ui/format";
import { Table } from "../../ui/Table";
import { DifferencePlot, Separable } from "./Differences";
import { EachPair } from "./EachPair";

/** Each pairing of runs whose moves were graded. */
export function Losses({ comparison }: { comparison: GradeComparison }) {
  return (
    <EachPair of={comparison} unpaired="These two runs have no position in common.">
      {(rows, { first, second }) => (
        <>
          <DifferencePlot
            measure="mean loss"
            labels={{ first, second }}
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
              { head: first, numeric: true, cell: (row) => lossText(row.first_loss) },
              { head: second, numeric: true, cell: (row) => lossText(row.second_loss) },
            ]}
          />
          <small>
            A difference is the mean loss of {first} less that of {second} on the positions that both answered, as
            graded by {comparison.graded_by}. Less is better. Each p is a paired t-test, with Holm's correction over
            this whole page; the 95% intervals are not corrected.
          </small>
        </>
      )}
    </EachPair>
  );
}
