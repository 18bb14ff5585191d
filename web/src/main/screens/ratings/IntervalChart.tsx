import { Plot, polyline, roundTicks, type Scales } from "../../charts/Plot";
import type { RatingSummaryStep } from "../../data/shapes";
import { count, signed } from "../../ui/format";

const SIDES = [
  { field: "elo_high", outward: 1 },
  { field: "elo_low", outward: -1 },
] as const;

/** The band runs to the edge where a side is unbounded, and arrows there say that it goes on. */
export function IntervalChart({ history, bounds }: { history: RatingSummaryStep[]; bounds: string }) {
  const finite = history
    .flatMap((step) => [step.elo_low, step.elo_difference, step.elo_high])
    .filter((v) => v !== null);
  const [least, most] = [Math.min(-100, ...finite), Math.max(100, ...finite)];
  // A side that is still open gets more room, or the edge would pass for its bound.
  const margin = (bound: number | null | undefined) => (bound == null ? 0.6 : 0.12) * (most - least);
  const [from, to] = [least - margin(history.at(-1)?.elo_low), most + margin(history.at(-1)?.elo_high)];
  const last = history.at(-1)?.pairs ?? 1;
  // Each result holds from its own pair until the next.
  const spans = history.map((step, index) => ({ step, start: step.pairs, end: history[index + 1]?.pairs ?? last + 1 }));

  const stairs = (shown: typeof spans, level: (step: RatingSummaryStep) => number, { x, y }: Scales) =>
    shown.flatMap(({ step, start, end }): [number, number][] => [
      [x(start - 0.5), y(level(step))],
      [x(end - 0.5), y(level(step))],
    ]);

  return (
    <Plot
      label="The Elo difference and its interval after each pair"
      height={350}
      x={{ from: 0.5, to: last + 0.5, ticks: roundTicks(1, last), format: count, title: "Pairs of games" }}
      y={{
        from,
        to,
        ticks: roundTicks(from, to),
        format: (tick) => signed(tick),
        title: `Elo difference, ${bounds}`,
      }}
      legend={{ "series-subject": "Estimate", "series-chance": "Equal strength" }}
    >
      {(scales) => (
        <>
          <g class="series-chance">
            <path class="line" d={`M${scales.x(0.5)} ${scales.y(0)}H${scales.x(last + 0.5)}`} />
          </g>
          <g class="series-subject">
            <path
              class="band"
              d={polyline([
                ...stairs(spans, (step) => step.elo_high ?? to, scales),
                ...stairs(spans, (step) => step.elo_low ?? from, scales).reverse(),
              ])}
            />
            <path
              class="line"
              d={polyline(
                stairs(
                  spans.filter(({ step }) => step.elo_difference !== null),
                  (step) => step.elo_difference ?? 0,
                  scales,
                ),
              )}
            />
            {SIDES.map(({ field, outward }) => {
              const open = spans.filter(({ step }) => step[field] === null);
              const [first, final] = [open[0], open.at(-1)];
              return (
                first &&
                final && (
                  <OpenSide
                    key={field}
                    left={scales.x(first.start - 0.5)}
                    right={scales.x(final.end - 0.5)}
                    y={scales.y(outward > 0 ? to : from)}
                    outward={outward}
                  />
                )
              );
            })}
          </g>
        </>
      )}
    </Plot>
  );
}

function OpenSide({ left, right, y, outward }: Record<"left" | "right" | "y" | "outward", number>) {
  const arrows = Math.max(1, Math.floor((right - left) / 18));
  const heads = Array.from({ length: arrows }, (_, index) => left + ((index + 0.5) * (right - left)) / arrows);
  return (
    <g class="unbounded">
      <path d={heads.map((x) => `M${x} ${y}l5 ${8 * outward}h-10z`).join("")} />
      <text class="value" x={left + 4} y={y + (outward > 0 ? 23 : -14)}>
        unbounded
      </text>
    </g>
  );
}
