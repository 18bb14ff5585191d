import { Plot, roundTicks } from "../../charts/Plot";
import type { Difference } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { Tag } from "../../ui/Facts";
import { count, type Maybe, percent, points, pText, signed } from "../../ui/format";
import { Empty } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { CONTESTANTS, type Pair, scopeName } from "./pair";

const ROW_PX = 40;
const FRAME_PX = 64;

export function Differences({ pair }: { pair: Pair }) {
  const { differences, labels } = pair;
  if (differences.length === 0) {
    return <Empty>These two runs have no mate position on the same options.</Empty>;
  }
  return (
    <>
      <DifferencePlot
        measure="accuracy"
        labels={labels}
        differences={differences.map((row) => ({ ...row, group: scopeName(row.group) }))}
      />
      <Table
        label="Differences by group"
        rows={differences}
        columns={[
          { head: "Group", cell: (row) => <span class="wrapping">{scopeName(row.group)}</span> },
          {
            head: "Difference in points",
            cell: (row) => <Estimate of={{ ...row, value: row.difference }} format={points} />,
          },
          {
            head: "Separable?",
            cell: (row) => <Separable of={row} />,
          },
          ...CONTESTANTS.map((side) => ({
            head: labels[side],
            cell: (row: Difference) => <Estimate of={row[`${side}_accuracy`]} />,
          })),
          { head: "Instinct", numeric: true, cell: (row) => percent(row.instinct) },
          { head: "Solved by one", numeric: true, cell: (row) => <SolvedByOne pair={pair} row={row} /> },
          { head: "Positions it would take", numeric: true, cell: (row) => count(row.positions_needed) },
          {
            head: "Brier difference",
            cell: (row) => <Estimate of={row.brier_difference} format={(value: Maybe) => signed(value, 3)} />,
          },
        ]}
      />
      <small>
        A difference is {labels.first} less {labels.second}. Each p is McNemar's exact test, with Holm's correction over
        this whole page; the 95% intervals are not corrected, so one may leave out zero where the runs are not
        separable. The positions it would take give a new run 80% power, if the gap is real. A Brier difference below
        zero favours {labels.first}. Instinct is a fitted rule that never plays a reply, scored on the same options.
      </small>
    </>
  );
}

function SolvedByOne({ pair, row }: { pair: Pair; row: Difference }) {
  return row.only_first + row.only_second === 0 ? (
    "none"
  ) : (
    <a href={pair.boardAt(1, row.group)}>
      {count(row.only_first)} against {count(row.only_second)}
    </a>
  );
}

export function Separable({ of: row }: { of: Pick<Difference, "separable" | "p"> }) {
  return (
    <span class="estimate">
      {row.separable ? <Tag tone="good">yes</Tag> : <Tag>no</Tag>}
      <small>{pText(row.p)}</small>
    </span>
  );
}

interface PlotProps {
  measure: string;
  labels: Pair["labels"];
  differences: Pick<Difference, "group" | "difference" | "low" | "high" | "separable">[];
  /** Losses are in points already, and less is better. Otherwise the differences are of shares. */
  ofLosses?: boolean;
}

export function DifferencePlot({ measure, labels, differences, ofLosses }: PlotProps) {
  const unit = ofLosses ? 1 : 100;
  const [left, right] = ofLosses ? [labels.first, labels.second] : [labels.second, labels.first];
  const reach = 1.1 * Math.max(5, ...differences.flatMap(({ low, high }) => [-unit * low, unit * high]));
  const rows = differences.length;
  return (
    <div class="differences">
      <Plot
        label={`The ${measure} of ${labels.first} less that of ${labels.second} in each group, with its 95% interval`}
        height={FRAME_PX + ROW_PX * rows}
        x={{
          from: -reach,
          to: reach,
          ticks: roundTicks(-reach, reach),
          format: (tick) => signed(tick),
          title: "Difference in points, 95% interval",
        }}
        y={{ from: rows, to: 0, ticks: [], format: String }}
        legend={{ "series-subject": "Separable", "series-undecided": "Not separable" }}
      >
        {({ x, y }) => (
          <>
            <g class="series-chance">
              <path class="line" d={`M${x(0)} ${y(0)}V${y(rows)}`} />
            </g>
            {differences.map(({ group, difference, low, high, separable }, at) => (
              <g key={group} class={separable ? "series-subject" : "series-undecided"}>
                {at > 0 && <path class="grid" d={`M10 ${y(at) - 5}H${x(reach)}`} />}
                <text class="scope" x={10} y={y(at) + 10}>
                  {group}
                </text>
                <path class="whisker" d={`M${x(unit * low)} ${y(at) + 16}v12m0 -6H${x(unit * high)}m0 -6v12`} />
                <circle class="dot" cx={x(unit * difference)} cy={y(at) + 22} r={6} />
              </g>
            ))}
          </>
        )}
      </Plot>
      <p class="leanings">
        <span>← {left} is better</span>
        <span>{right} is better →</span>
      </p>
    </div>
  );
}
