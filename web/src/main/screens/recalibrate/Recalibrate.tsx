import type { BriefRun, FitTerms, Recalibration } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { runAddress } from "../../runs/kinds";
import { RunList } from "../../runs/RunList";

import { useSettings } from "../../runs/settings";
import { type Address, href, replace } from "../../shell/address";
import { Facts } from "../../ui/Facts";
import { count, fixed, percent } from "../../ui/format";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { Calibration } from "../benchmark/results/Calibration";
import { BeforeAndAfter } from "./BeforeAndAfter";
import { SaveFit } from "./SaveFit";
import "./recalibrate.css";

const addressOf = (run: BriefRun) => href(["recalibrate", run.id]);

const fittable = (run: BriefRun) => run.fittable;

export default function Recalibrate({ path: [id], query }: Address) {
  if (id) {
    const terms = { alpha: query.get("alpha") ?? undefined, risk: query.get("risk") ?? undefined };
    return <Opened key={`${id}?${query}`} id={id} terms={terms} />;
  }
  return (
    <div class="stack narrow">
      <Window title="Recalibrate a benchmark run">
        <p>
          Corrects a model that is too sure, or not sure enough. It fits a temperature, prediction sets and an abstain
          threshold on two thirds of a run's mate positions, and judges them on the rest. No model is called. Runs of a
          saved fit are not listed: they cannot be fitted again.
        </p>
        <RunList kind="benchmark" addressOf={addressOf} only={fittable}>
          There is no benchmark run to recalibrate. <a href={href(["benchmark"])}>Go to the benchmark</a>.
        </RunList>
      </Window>
      <Window title="Recalibrate a quiz">
        <p>Does the same with the answers to a quiz's choice questions.</p>
        <RunList kind="quiz" addressOf={addressOf} only={fittable}>
          There is no quiz to recalibrate.
        </RunList>
      </Window>
    </div>
  );
}

function Opened({ id, terms }: { id: string; terms: FitTerms }) {
  const source = useSource();
  const load = useLoad(() => source.recalibration(id, terms), [source, id]);
  const result = load.value;
  return (
    <>
      <Window title={result ? `Recalibration of ${result.fit.base}` : "Recalibration"} class="recalibration">
        <Loaded load={load}>{(value) => <Summary result={value} />}</Loaded>
        {!source.frozen && <Terms id={id} terms={terms} />}
      </Window>
      {result && (
        <>
          <div class="columns">
            <Calibration title="Before: as the model answered" calibration={result.before.calibration} />
            <Calibration title="After: with our fit" calibration={result.after.calibration} />
          </div>
          <div class="columns loose">
            <BeforeAndAfter result={result} />
            {source.actions && <SaveFit actions={source.actions} result={result} />}
          </div>
        </>
      )}
    </>
  );
}

function Summary({ result: { verdict, cautions, fit, split } }: { result: Recalibration }) {
  return (
    <>
      <p class="lede well">{verdict}</p>
      <Facts
        tiles
        facts={[
          [
            "Temperature",
            <>
              {fixed(fit.temperature)}{" "}
              <small>
                fitted on {count(split.temperature)} {fit.questions.length > 0 ? "answers" : "positions"}
              </small>
            </>,
          ],
          [
            "Sets promise",
            <>
              {percent(1 - fit.alpha)} <small>fitted on {count(split.thresholds)} others</small>
            </>,
          ],
          [
            "Abstains below",
            <>
              {fit.abstain_below === null ? "No threshold" : percent(fit.abstain_below)}{" "}
              <small>for a risk of {percent(fit.risk)}</small>
            </>,
          ],
          [
            "Held out",
            <>
              {count(split.held_out)} <small>for every figure here</small>
            </>,
          ],
        ]}
      />
      <Cautions texts={cautions} />
    </>
  );
}

function Terms({ id, terms }: { id: string; terms: FitTerms }) {
  const source = useSource();
  const run = useLoad(() => source.run(id), [source, id]).value;
  const { values, fields } = useSettings("recalibrate", { main: ["alpha", "risk"], without: ["seed"], initial: terms });
  return (
    <form
      class="terms"
      onSubmit={(event) => {
        event.preventDefault();
        replace(href(["recalibrate", id], values));
      }}
    >
      {fields}
      <button type="submit" class="primary">
        Fit again
      </button>
      {run && (
        <a class="button" href={runAddress(run)}>
          Open the {run.kind}
        </a>
      )}
    </form>
  );
}
