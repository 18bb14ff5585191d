import type { BenchmarkRun } from "../../../data/shapes";
import { FindingLinks } from "../../../runs/FindingLinks";
import { RunBar } from "../../../runs/RunBar";
import { nameOf, StatusTag } from "../../../runs/StatusTag";
import { Usage } from "../../../runs/Usage";
import { href } from "../../../shell/address";
import { Cautions } from "../../../ui/Notice";
import { Window } from "../../../ui/Window";
import { Abstention } from "./Abstention";
import { Calibration, RiskCoverage } from "./Calibration";
import { Depth } from "./Depth";
import { Regret, Setup, SideQuestions } from "./Figures";
import { Puzzles, Tests } from "./Judgment";

export function Results({ run, onChange }: { run: BenchmarkRun; onChange: () => void }) {
  const { declaration } = run.settings;
  return (
    <>
      <Window title={`Benchmark of ${nameOf(declaration, run.label)}`} aside={<StatusTag status={run.status} />}>
        <p class="lede well">{run.verdict}</p>
        <Cautions texts={run.cautions} />
        <RunBar run={run} onChange={onChange}>
          {run.counts.scored > 0 && (
            <>
              <a class="button primary" href={href(["benchmark", run.id, "positions"])}>
                Browse the positions
              </a>
              <FindingLinks run={run} />
            </>
          )}
        </RunBar>
      </Window>
      {run.counts.scored > 0 && (
        <>
          <Depth run={run} />
          <Tests claims={run.claims} />
          {run.puzzle_rating && <Puzzles run={run} rating={run.puzzle_rating} />}
          <div class="columns pairs">
            <Calibration calibration={run.calibration} />
            <RiskCoverage calibration={run.calibration} />
            <Abstention run={run} />
            <Regret run={run} />
            {run.mate1.n > 0 && <SideQuestions run={run} />}
            <div class="stack">
              <Usage atOnce={run.settings.concurrency} usage={run.usage} per="position" />
              <Setup run={run} />
            </div>
          </div>
        </>
      )}
    </>
  );
}
