import { KindScreen } from "../../runs/KindScreen";
import { RunBar } from "../../runs/RunBar";
import { nameOf, StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import type { Address } from "../../shell/address";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { ArmTable } from "./ArmTable";
import { NewProbe } from "./NewProbe";
import { ProbeSetup, Slots } from "./Slots";
import "./probe.css";

export default function Probe({ path: [id] }: Address) {
  if (id) {
    return <Opened key={id} id={id} />;
  }
  return (
    <KindScreen kind="probe" title="New probe" form={NewProbe}>
      No probe has run yet. A probe asks the same positions again in ways that should not change the answer.
    </KindScreen>
  );
}

function Opened({ id }: { id: string }) {
  const load = useRun(id, "probe");
  return (
    <Loaded load={load} title="Probe">
      {(run) => (
        <>
          <Window
            title={`Probe of ${nameOf(run.settings.benchmark.declaration, run.label)}`}
            aside={<StatusTag status={run.status} />}
          >
            <p class="lede well">{run.verdict}</p>
            <Cautions texts={run.cautions} />
            <RunBar run={run} onChange={load.reload} />
          </Window>
          {run.scored > 0 && (
            <>
              <ArmTable run={run} />
              <div class="columns">
                <Slots slots={run.slots} />
                <ProbeSetup run={run} />
              </div>
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
