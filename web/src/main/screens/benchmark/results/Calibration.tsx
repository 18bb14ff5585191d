import { Plot, polyline, roundTicks, shareAxis, Whisker } from "../../../charts/Plot";
import type { Calibration as Scores } from "../../../data/shapes";
import { Estimate } from "../../../ui/Estimate";
import { Facts } from "../../../ui/Facts";
import { count, fixed, type Maybe, percent } from "../../../ui/format";
import { Table } from "../../../ui/Table";
import { Window } from "../../../ui/Window";

const threePlaces = (value: Maybe) => fixed(value, 3);

/** On the whole scale, crowded points would cover one another. */
function closeUp(confidences: number[]) {
  const from = Math.max(0, Math.floor(100 * Math.min(...confidences)) - 1);
  const to = Math.min(100, Math.ceil(100 * Math.max(...confidences)) + 1);
  const ticks = roundTicks(from, to).map((tick) => tick / 100);
  return { ...shareAxis("Confidence, part of the scale"), from: from / 100, to: to / 100, ticks };
}

export function Calibration({ calibration, title }: { calibration: Scores; title?: string }) {
  const { bins, ece, noise_floor, n, equal_count } = calibration.reliability;
  const places = equal_count ? 1 : 0;
  const axis = equal_count ? closeUp(bins.map((bin) => bin.confidence)) : shareAxis("Confidence");
  return (
    <Window title={title ?? "Reliability: do its probabilities hold?"}>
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
          [
            "Brier score",
            <>
              <Estimate of={calibration.brier} format={threePlaces} />
              <small>; a guess gets {threePlaces(calibration.guess_brier)}</small>
            </>,
          ],
          [
            "Log loss",
            <>
              <Estimate of={calibration.log_loss} format={threePlaces} />
              <small>; a guess gets {threePlaces(calibration.guess_log_loss)}</small>
            </>,
          ],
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
    </Window>
  );
}

export function RiskCoverage({ calibration }: { calibration: Scores }) {
  const { curve } = calibration.risk_coverage;
  return (
    <Window title="Risk: does it know when it is wrong?">
      <Plot
        label="Error rate against the share of answers kept"
        x={shareAxis("Answers kept, most confident first")}
        y={shareAxis("Errors among them")}
        legend={{ "series-subject": "Error rate, with 95% interval" }}
      >
        {({ x, y }) => {
          const edge = (side: "value" | "low" | "high") =>
            curve.map(({ coverage, risk }): [number, number] => [x(coverage), y(risk[side] ?? 0)]);
          return (
            <g class="series-subject">
              <path class="band" d={polyline([...edge("high"), ...edge("low").reverse()])} />
              <path class="line" d={polyline(edge("value"))} />
              {curve.length < 8 &&
                curve.map(({ threshold, coverage, risk }) => (
                  <Whisker
                    key={coverage}
                    x={x(coverage)}
                    y={y(risk.value ?? 0)}
                    low={y(risk.low ?? 0)}
                    high={y(risk.high ?? 1)}
                    title={`Confidence of ${percent(threshold)} or more, n = ${count(risk.n)}`}
                  />
                ))}
            </g>
          );
        }}
      </Plot>
      <Facts
        facts={[
          [
            "AUROC of confidence",
            <Estimate of={{ ...calibration.auroc, n: calibration.reliability.n }} format={threePlaces} />,
          ],
        ]}
      />
      <small>
        The line climbs from the left if its confident answers are the safer ones. An AUROC of 0.5 means that confidence
        tells nothing about being right.
      </small>
    </Window>
  );
}
