import type { ScoreComparison, ScoreDifference } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { count, percent, points } from "../../ui/format";
import { Empty } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { DifferencePlot, Separable } from "./Differences";

const WORDS = {
  ordered: { group: "Skill", measure: "share of pairs ordered", unit: "pairs" },
  accuracy: { group: "Question", measure: "accuracy", unit: "rows" },
};

/** Each pairing of quizzes, or of runs of skills. */
export function Scored({ comparison: { runs, comparisons, measure } }: { comparison: ScoreComparison }) {
  const words = WORDS[measure];
  return runs.flatMap((first, at) =>
    runs.slice(at + 1).map((second) => {
      const rows = comparisons.filter((row) => row.first === first.run && row.second === second.run);
      return (
        <Window key={first.run + second.run} title={`${first.label} against ${second.label}`}>
          {rows.length === 0 ? (
            <Empty>These two runs answered nothing in common.</Empty>
          ) : (
            <>
              <DifferencePlot
                measure={words.measure}
                labels={{ first: first.label, second: second.label }}
                differences={rows}
              />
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
                  { head: first.label, numeric: true, cell: (row) => percent(row.first_score) },
                  { head: second.label, numeric: true, cell: (row) => percent(row.second_score) },
                  {
                    head: `Better in ${words.unit}`,
                    numeric: true,
                    cell: (row) => `${count(row.first_better)} against ${count(row.second_better)}`,
                  },
                ]}
              />
              <small>
                A difference is the {words.measure} of {first.label} less that of {second.label}, on the {words.unit}{" "}
                that both answered. Each p is an exact paired test, with Holm's correction over this whole page; the 95%
                intervals are not corrected, so one may leave out zero where the runs are not separable.
              </small>
            </>
          )}
        </Window>
      );
    }),
  );
}
