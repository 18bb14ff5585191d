import type { GradeRun } from "../../data/shapes";
import { LossChart } from "../../grades/Rivals";
import { FindingLinks } from "../../runs/FindingLinks";
import { KindScreen } from "../../runs/KindScreen";
import { RunBar } from "../../runs/RunBar";
import { nameOf, StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import { type Address, href } from "../../shell/address";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { Blunders, Warning } from "./Blunders";
import { Figures } from "./Figures";
import { NewGrade } from "./NewGrade";
import { Positions } from "./Positions";
import "./grade.css";

/** `#/grade/RUN` is a result, and `#/grade/RUN/positions` its positions. */
export default function Grade({ path: [id, part], query }: Address) {
  return id ? (
    <Opened key={id} id={id} browsing={part === "positions"} query={query} />
  ) : (
    <KindScreen kind="grade" title="How much do a model's moves lose?" form={NewGrade}>
      No moves have been graded yet. A baseline takes a few seconds, and shows what a result looks like.
    </KindScreen>
  );
}

function Opened({ id, browsing, query }: { id: string; browsing: boolean; query: URLSearchParams }) {
  const load = useRun(id, "grade");
  return (
    <Loaded load={load} title="Move quality">
      {(run) => (browsing ? <Positions run={run} query={query} /> : <Result run={run} onChange={load.reload} />)}
    </Loaded>
  );
}

function Result({ run, onChange }: { run: GradeRun; onChange: () => void }) {
  const name = nameOf(run.settings.declaration, run.label);
  const answered = run.quality.n > 0;
  return (
    <div class="stack grade">
      <Window title={`Move quality of ${name}`} aside={<StatusTag status={run.status} />}>
        <p class="lede well">{run.verdict}</p>
        {answered && <LossChart name={name} of={run} />}
        <small>
          A loss is the win percentage that a move gives away against the best one, in the opinion of{" "}
          <b>{run.graded_by}</b>.
        </small>
        <Cautions texts={run.cautions} />
        <RunBar run={run} onChange={onChange}>
          {answered && (
            <>
              <a class="button primary" href={href(["grade", run.id, "positions"])}>
                Browse the positions
              </a>
              <FindingLinks run={run} />
            </>
          )}
        </RunBar>
      </Window>
      {answered && (
        <>
          <Warning run={run} />
          <Blunders run={run} />
          <Figures run={run} name={name} />
        </>
      )}
    </div>
  );
}
