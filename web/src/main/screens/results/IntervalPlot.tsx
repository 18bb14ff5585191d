import { Plot, roundTicks, type Scales } from "../../charts/Plot";
import type { Rating, ResultRow, ResultsGroup } from "../../data/shapes";
import { signed } from "../../ui/format";
import { boundsName } from "../ratings/Elo";
import { measured } from "./rows";

const ROW_PX = 42;
const FRAME_PX = 64;

/** A line for each run, those without figures too. An unbounded side runs to the edge and ends in an arrow. */
export function IntervalPlot({ group: { opponent, rows } }: { group: ResultsGroup }) {
  const finite = rows
    .map(measured)
    .flatMap((rating) => (rating ? [rating.elo_low, rating.elo_difference, rating.elo_high] : []))
    .filter((value) => value !== null);
  const [least, most] = [Math.min(-100, ...finite), Math.max(100, ...finite)];
  const bounds = boundsName(rows.find(measured)?.rating);
  const margin = 0.15 * (most - least);
  const [from, to] = [least - margin, most + margin];
  return (
    <Plot
      label={`The Elo difference of each run against ${opponent}, ${bounds}`}
      height={FRAME_PX + ROW_PX * rows.length}
      x={{
        from,
        to,
        ticks: roundTicks(from, to),
        format: (tick) => signed(tick),
        title: `Elo difference, ${bounds}`,
      }}
      y={{ from: rows.length, to: 0, ticks: [], format: String }}
    >
      {({ x, y }) => (
        <>
          <g class="series-chance">
            <path class="line" d={`M${x(0)} ${y(0)}V${y(rows.length)}`} />
          </g>
          {rows.map((row, index) => {
            const rating = measured(row);
            return (
              <g key={row.id} class={row.status === "finished" ? "series-subject" : "series-first"} data-run={row.id}>
                {index > 0 && <path class="grid" d={`M10 ${y(index) - 5}H${x(to)}`} />}
                <text class="run" x={10} y={y(index) + 10}>
                  {caption(row)}
                </text>
                {rating && <Interval rating={rating} x={x} y={y(index) + 24} from={from} to={to} />}
              </g>
            );
          })}
        </>
      )}
    </Plot>
  );
}

function caption(row: ResultRow): string {
  const notes = [
    row.attempts > 1 && `attempt ${row.attempt}`,
    row.status !== "finished" && row.status,
    row.status !== "deleted" && !measured(row) && "no pair counts",
  ];
  return [row.model, ...notes.filter(Boolean)].join(", ");
}

interface IntervalProps extends Pick<Scales, "x">, Record<"y" | "from" | "to", number> {
  rating: Rating;
}

function Interval({ rating: { elo_low, elo_difference, elo_high }, x, y, from, to }: IntervalProps) {
  const [left, right] = [x(elo_low ?? from), x(elo_high ?? to)];
  const end = (bound: number | null, at: number, inward: number) =>
    bound === null ? (
      <path class="open-end" d={`M${at - 3 * inward} ${y}l${11 * inward} -6v12z`}>
        <title>Unbounded on this side</title>
      </path>
    ) : (
      <path class="whisker" d={`M${at} ${y - 6}v12`} />
    );
  return (
    <>
      <path class="whisker" d={`M${left} ${y}H${right}`} />
      {end(elo_low, left, 1)}
      {end(elo_high, right, -1)}
      {elo_difference !== null && <circle class="dot" cx={x(elo_difference)} cy={y} r={6} />}
    </>
  );
}
