import type { Reliability as Bins } from "../data/shapes";
import { Estimate } from "../ui/Estimate";
import { type Fact, Facts } from "../ui/Facts";
import { count, percent, threePlaces } from "../ui/format";
import { Empty } from "../ui/Notice";
import { Table } from "../ui/Table";
import { Plot, roundTicks, shareAxis, Whisker } from "./Plot";

/** On the whole scale, crowded points would cover one another. */
function closeUp(confidences: number[]) {
  const from = Math.max(0, Math.floor(100 * Math.min(...confidences)) - 1);
  const to = Math.min(100, Math.ceil(100 * Math.max(...confidences)) + 1);
  const ticks = roundTicks(from, to).map((tick) => tick / 100);
  return { ...shareAxis("Confidence, part of the scale"), from: from / 100, to: to / 100, ticks };
}

/** A reliability diagram with its calibration error, and any further `facts` below that. */
export function Reliability({ of: { bins, ece, noise_floor, n, equal_count }, facts }: { of: Bins; facts: Fact[] }) {
  if (n === 0) {
    return <Empty>No answer has a confidence to judge.</Empty>;
  }
  const places = equal_count ? 1 : 0;
  const axis = equal_count ? closeUp(bins.map((bin) => bin.confidence)) : shareAxis("Confidence");
  return (
    <>
      <Plot
        label="Reliability diagram"
        x={axis}
        y={shareAxis("How often it was right")}
        legend={{ "series-subject": "Observed, with 95% interval", "series-chance": "Perfect calibration" }}
      >
        {({ x, y }) => (
          <>
            <g class="series-chance">
              <path class="line" d={`M${x(axis.from)} ${y(axis.from)}L${x(axis.to)} ${y(axis.to)}`} />
            </g>
            <g class="series-subject">
              {bins.map(({ from, confidence, observed }) => (
                <Whisker
                  key={from}
                  x={x(confidence)}
                  y={y(observed.value ?? 0)}
                  low={y(observed.low ?? 0)}
                  high={y(observed.high ?? 1)}
                  title={`Said ${percent(confidence)}, was right ${percent(observed.value)}, n = ${count(observed.n)}`}
                />
              ))}
            </g>
          </>
        )}
      </Plot>
      {equal_count && <small>The confidences crowd together, so they are binned by count, not by width.</small>}
      <Facts
        facts={[
          [
            "Calibration error",
            <>
              <b>{threePlaces(ece)}</b>{" "}
              <small>
                (n = {count(n)}); luck alone gives {threePlaces(noise_floor)}
              </small>
            </>,
          ],
          ...facts,
        ]}
      />
      <details>
        <summary>The points as a table</summary>
        <Table
          label="Reliability by confidence"
          rows={bins}
          columns={[
            { head: "Confidence", cell: (bin) => `${percent(bin.from, places)} to ${percent(bin.to, places)}` },
            { head: "Mean", numeric: true, cell: (bin) => percent(bin.confidence) },
            { head: "Right", cell: (bin) => <Estimate of={bin.observed} /> },
          ]}
        />
      </details>
    </>
  );
}
