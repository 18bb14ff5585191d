import { Plot, polyline, shareAxis, Whisker } from "../../../charts/Plot";
import { Reliability } from "../../../charts/Reliability";
import type { Calibration as Scores } from "../../../data/shapes";
import { Estimate } from "../../../ui/Estimate";
import { Facts } from "../../../ui/Facts";
import { count, percent, threePlaces } from "../../../ui/format";
import { Window } from "../../../ui/Window";

export function Calibration({ calibration, title }: { calibration: Scores; title?: string }) {
  return (
    <Window title={title ?? "Reliability: do its probabilities hold?"}>
      <Reliability
        of={calibration.reliability}
        facts={[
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
