import type { RunOf } from "../../data/shapes";
import { KindScreen } from "../../runs/KindScreen";
import { RunBar } from "../../runs/RunBar";
import { StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import type { Address } from "../../shell/address";
import { Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { NewStudy } from "./NewStudy";
import { Parts } from "./Parts";
import { Report } from "./Report";
import "./study.css";

export default function Study({ path: [id] }: Address) {
  return id ? (
    <Opened key={id} id={id} />
  ) : (
    <KindScreen kind="study" title="Which model should you choose?" form={NewStudy}>
      No study has run yet. Studying a few baselines takes under a minute, and shows what a report looks like.
    </KindScreen>
  );
}

function Opened({ id }: { id: string }) {
  const load = useRun(id, "study");
  return (
    <Loaded load={load} title="Study">
      {(study) => (
        <div class="stack study">
          <Window title={`Study of ${study.subject}`} aside={<StatusTag status={study.status} />}>
            <RunBar run={withItsRunsBill(study)} onChange={load.reload} />
            {study.status === "running" ? <Parts study={study} /> : <Report study={study} />}
          </Window>
          {study.status !== "running" && (
            <Window title="Every answer, run by run">
              <Parts study={study} />
            </Window>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** A study makes no call of its own. */
function withItsRunsBill(study: RunOf<"study">): RunOf<"study"> {
  return { ...study, calls: study.spent.calls, cost_usd: study.spent.cost_usd };
}
