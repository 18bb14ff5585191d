import type { GradeRun } from "../../data/shapes";
import { lossText, MARKS_EXPLAINED } from "../../grades/marks";
import { RIVALS_EXPLAINED, RivalTable } from "../../grades/Rivals";
import { wordingOf } from "../../runs/StatusTag";
import { Usage } from "../../runs/Usage";
import { Estimate } from "../../ui/Estimate";
import { Facts } from "../../ui/Facts";
import { count, fixed, moment, plural } from "../../ui/format";
import { Window } from "../../ui/Window";

export function Figures({ run, name }: { run: GradeRun; name: string }) {
  const { sets, seed } = run.settings;
  return (
    <>
      <Window title={`The figures, by ${run.graded_by}`}>
        <RivalTable name={name} of={run} />
        <small>
          {MARKS_EXPLAINED} {RIVALS_EXPLAINED}
        </small>
        <Facts
          facts={[
            [
              "Expected loss",
              <>
                <Estimate of={run.expected_loss} format={lossText} />{" "}
                <small>if each move were drawn by its own probabilities</small>
              </>,
            ],
            [
              "Order of the moves",
              run.tau.n === 0 ? (
                "None: it ranked the options in no position"
              ) : (
                <>
                  <Estimate of={run.tau} format={(tau) => fixed(tau)} />{" "}
                  <small>
                    its order of the options against the engine's: 0 is chance, 1 the same (Kendall's tau-b)
                  </small>
                </>
              ),
            ],
            run.capped > 0 && [
              "Cost of the cap",
              <>
                <Estimate of={run.cap_loss} format={lossText} />{" "}
                <small>of its loss: not every legal move was offered in {plural(run.capped, "position")}</small>
              </>,
            ],
          ]}
        />
      </Window>
      <div class="columns">
        <Window title="What was run">
          <Facts
            facts={[
              ["Run", `${run.id}, ${moment(run.started_at)}`],
              ["Sets", sets.map((set) => `${set.name} (${set.licence})`).join(", ")],
              ["Prompt", `${wordingOf(run.settings)}, seed ${seed}`],
              run.versions.length > 0 && ["Version", run.versions.join(", ")],
              ["Refusals", count(run.refusals)],
              ["Rejected by the engine", count(run.rejected)],
            ]}
          />
        </Window>
        <Usage usage={run.usage} per="position" atOnce={run.settings.concurrency} />
      </div>
    </>
  );
}
