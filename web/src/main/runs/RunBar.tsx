import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BriefRun, ResumeRequest } from "../data/shapes";
import { useSource } from "../data/source";
import { useAction } from "../data/useAction";
import { go, href } from "../shell/address";
import { ActionButton, Failure } from "../ui/Action";
import { count, dollars, plural } from "../ui/format";
import { Cautions, Problem } from "../ui/Notice";
import { Downloads } from "./Downloads";
import { kindOf } from "./kinds";
import { type LimitedRun, Resume } from "./Resume";
import { whyEnded } from "./StatusTag";
import "./runs.css";

/** While an engine prepares the run, that is what goes on. */
type Prepared = { preparing?: BriefRun["progress"] | null };

export function RunProgress({ run }: { run: BriefRun & Prepared }) {
  const { done, total } = run.preparing ?? run.progress;
  const starting = kindOf(run)?.starting;
  return (
    <>
      <label class="progress">
        <progress value={done} max={total ?? 1} />
        {count(done)} of {count(total)} {run.preparing ? "positions scored by the engine first" : kindOf(run)?.units}
      </label>
      {!run.preparing && run.calls === 0 && starting && <small>{starting}</small>}
    </>
  );
}

export function spendOf(run: BriefRun): string {
  const cost = run.cost_usd === null ? "cost unknown" : dollars(run.cost_usd);
  const unconfirmed = run.unconfirmed_usd > 0 ? ` and up to ${dollars(run.unconfirmed_usd)} unconfirmed` : "";
  return `${plural(run.calls, "call")}, ${cost}${unconfirmed}`;
}

interface Props {
  run: LimitedRun & Prepared;
  onChange: () => void;
  /** Sent with a resume, beside the limits. */
  resumeWith?: Pick<ResumeRequest, "delay_ms" | "paused">;
  /** More controls, ahead of these. */
  children?: ComponentChildren;
}

/** Why a run came to rest, and the controls that every run has: stop, resume, download and delete. */
export function RunBar({ run, onChange, resumeWith, children }: Props) {
  const { actions } = useSource();
  const action = useAction();
  const running = run.status === "running";
  const [stopping, setStopping] = useState(false);
  useEffect(() => {
    if (!running) {
      setStopping(false);
    }
  }, [running, stopping]);
  const stop = async () => {
    await actions?.stop(run.id);
    setStopping(true);
    onChange();
  };
  const remove = async () => {
    const kept = kindOf(run)?.deleting;
    const question = kept
      ? `Delete ${run.kind} ${run.id}? ${kept}`
      : `Delete run ${run.id} with all its answers? This cannot be undone.`;
    if (confirm(question)) {
      await actions?.deleteRun(run.id);
      go(href([kindOf(run)?.screen.path ?? ""]));
    }
  };

  return (
    <>
      {running && run.progress.total !== null && <RunProgress run={run} />}
      {run.status === "failed" ? (
        <Problem text={run.message ?? `The run failed: ${whyEnded(run.stop_reason)}.`} />
      ) : (
        <Cautions
          texts={[
            run.status === "stopped" && (run.message ?? `Stopped early: ${whyEnded(run.stop_reason)}.`),
            run.status === "interrupted" && "Its process ended without a word. Every answer so far is kept.",
            running &&
              stopping &&
              "Stopping: no new call is made. It waits for those in flight, whose answers are kept.",
            running && !stopping && run.retrying,
          ]}
        />
      )}
      <div class="row run-bar">
        {children}
        {actions && running && (
          <ActionButton action={action} work={stop} working="Stopping…" disabled={stopping}>
            {stopping ? "Stopping…" : "Stop"}
          </ActionButton>
        )}
        {actions && run.resumable && (
          <Resume
            run={run}
            action={action}
            resume={(limits) => actions.resume(run.id, { ...limits, ...resumeWith }).then(onChange)}
          />
        )}
        {!running && <Downloads run={run} action={action} />}
        {actions && !running && (
          <ActionButton action={action} work={remove} working="Deleting…">
            Delete
          </ActionButton>
        )}
        <small class="push">{spendOf(run)}</small>
      </div>
      <Failure of={action} />
    </>
  );
}
