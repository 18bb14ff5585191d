import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BriefRun, ResumeRequest } from "../data/shapes";
import { useSource } from "../data/source";
import { useAction } from "../data/useAction";
import { go, href } from "../shell/address";
import { numberOrNone, TextInput } from "../ui/Field";
import { count, dollars, plural, words } from "../ui/format";
import { Cautions, Problem } from "../ui/Notice";
import { kindOf } from "./kinds";
import "./runs.css";

export function RunProgress({ run }: { run: BriefRun }) {
  const { done, total } = run.progress;
  return (
    <label class="progress">
      <progress value={done} max={total ?? 1} />
      {count(done)} of {count(total)} {kindOf(run)?.units}
    </label>
  );
}

export function spendOf(run: BriefRun): string {
  const cost = run.cost_usd === null ? "cost unknown" : dollars(run.cost_usd);
  const unconfirmed = run.unconfirmed_usd > 0 ? ` and up to ${dollars(run.unconfirmed_usd)} unconfirmed` : "";
  return `${plural(run.calls, "call")}, ${cost}${unconfirmed}`;
}

interface Props {
  run: BriefRun;
  onChange: () => void;
  /** Sent with a resume, beside the limits. */
  resumeWith?: { delay_ms: number };
  /** More controls, ahead of these. */
  children?: ComponentChildren;
}

/** Why a run came to rest, and the controls that every run has: stop, resume, download and delete. */
export function RunBar({ run, onChange, resumeWith, children }: Props) {
  const source = useSource();
  const { actions } = source;
  const action = useAction();
  const [limit, setLimit] = useState("");
  const running = run.status === "running";
  const spent = run.stop_reason === "max-calls" ? "max_calls" : run.stop_reason === "max-cost" ? "max_cost" : null;
  const raised: ResumeRequest = spent ? { [spent]: numberOrNone(limit) } : {};
  const button = (text: string, work: () => Promise<unknown>) => (
    <button key={text} type="button" disabled={action.busy} onClick={() => action.run(work)}>
      {text}
    </button>
  );
  const remove = async () => {
    if (confirm(`Delete run ${run.id} with all its answers? This cannot be undone.`)) {
      await actions?.deleteRun(run.id);
      go(href([kindOf(run)?.screen.path ?? ""]));
    }
  };

  return (
    <>
      {running && run.progress.total !== null && <RunProgress run={run} />}
      {run.status === "failed" ? (
        <Problem text={run.message ?? `The run failed: ${words(run.stop_reason)}.`} />
      ) : (
        <Cautions
          texts={[
            run.status === "stopped" && (run.message ?? `Stopped early: ${words(run.stop_reason)}.`),
            run.status === "interrupted" && "Its process ended without a word. Every answer so far is kept.",
          ]}
        />
      )}
      <div class="row run-bar">
        {children}
        {actions && running && button("Stop", () => actions.stop(run.id).then(onChange))}
        {actions && run.resumable && spent && (
          <TextInput
            label={spent === "max_cost" ? "New cost limit, $" : "New call limit"}
            numeric={spent === "max_cost" ? "decimal" : "whole"}
            value={limit}
            onChange={setLimit}
          />
        )}
        {actions &&
          run.resumable &&
          button("Resume", () => actions.resume(run.id, { ...raised, ...resumeWith }).then(onChange))}
        {!running &&
          kindOf(run)?.formats.map((format) => (
            <Download key={format} url={source.exportUrl(run.id, format)} format={format} />
          ))}
        {actions && !running && button("Delete", remove)}
        <small class="push">{spendOf(run)}</small>
      </div>
      <Problem text={action.error} />
    </>
  );
}

export function Download({ url, format }: { url: string | null; format: string }) {
  const name = format === "md" ? "Report" : format.toUpperCase();
  return url ? (
    <a class="button" href={url} download aria-label={`Download ${name}`}>
      ↓ {name}
    </a>
  ) : null;
}
