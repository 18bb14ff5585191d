import type { ScoreComparison, ScoreDifference } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { count, percent, points } from "../../ui/format";
import { Table } from "../../ui/Table";
import { DifferencePlot, Separable } from "./Differences";
import { EachPair } from "./EachPair";

const WORDS = {
  ordered: { group: "Skill", measure: "share of pairs ordered", unit: "pairs" },
  accuracy: { group: "Question", measure: "accuracy", unit: "rows" },
};

/** Each pairing of quizzes, or of runs of skills. */
export function Scored({ comparison }: { comparison: ScoreComparison }) {
  const words = WORDS[comparison.measure];
  return (
    <EachPair of={comparison} unpaired="These two runs answered nothing in common.">
      {(rows, { first, second }) => (
        <>
          <DifferencePlot measure={words.measure} labels={{ first, second }} differences={rows} />
          <Table<ScoreDifference>
            label={`Differences by ${words.group.toLowerCase()}`}
            rows={rows}
            columns={[
              { head: words.group, cell: (row) => row.group },
              {
                head: "Difference in points",
                cell: (row) => <Estimate of={{ ...row, value: row.difference }} format={points} />,
              },
              { head: "Separable?", cell: (row) => <Separable of={row} /> },
              { head: first, numeric: true, cell: (row) => percent(row.first_score) },
              { head: second, numeric: true, cell: (row) => percent(row.second_score) },
              {
                head: `Better in ${words.unit}`,
                numeric: true,
                cell: (row) => `${count(row.first_better)} against ${count(row.second_better)}`,
              },
            ]}
          />
          <small>
            A difference is the {words.measure} of {first} less that of {second}, on the {words.unit} that both
            answered. Each p is an exact paired test, with Holm's correction over this whole page; the 95% intervals are
            not corrected, so one may leave out zero where the runs are not separable.
          </small>
        </>
      )}
    </EachPair>
  );
}
