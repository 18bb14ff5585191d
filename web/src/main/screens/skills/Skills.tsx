import { FindingLinks } from "../../runs/FindingLinks";
import { KindScreen } from "../../runs/KindScreen";
import { RunBar } from "../../runs/RunBar";
import { nameOf, StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import type { Address } from "../../shell/address";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { NewSkills } from "./NewSkills";
import { SkillChart, SkillFigures } from "./Scores";
import { Twins } from "./Twins";
import "./skills.css";

export default function Skills({ path: [id], query }: Address) {
  return id ? (
    <Opened key={id} id={id} query={query} />
  ) : (
    <KindScreen kind="skills" title="Where does a model's judgment stop?" form={NewSkills}>
      No skills have been tested yet. A baseline takes a few seconds, and shows what a result looks like.
    </KindScreen>
  );
}

function Opened({ id, query }: { id: string; query: URLSearchParams }) {
  const load = useRun(id, "skills");
  return (
    <Loaded load={load} title="Skills">
      {(run) => (
        <div class="stack skills">
          <Window
            title={`Skills of ${nameOf(run.settings.declaration, run.label)}`}
            aside={<StatusTag status={run.status} />}
          >
            <p class="lede well">{run.verdict}</p>
            <SkillChart run={run} />
            <Cautions texts={run.cautions} />
            <RunBar run={run} onChange={load.reload}>
              {run.usage.n > 0 && <FindingLinks run={run} />}
            </RunBar>
          </Window>
          {run.usage.n > 0 && (
            <>
              <Twins run={run} query={query} />
              <SkillFigures run={run} />
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}
