import { useEffect, useRef } from "preact/hooks";
import type { BriefRun } from "../data/shapes";
import type { Actions } from "../data/source";
import { useAction } from "../data/useAction";
import { useLoad } from "../data/useLoad";
import { ActionButton, Failure } from "../ui/Action";
import { count } from "../ui/format";
import { Problem } from "../ui/Notice";
import "./grades.css";

interface Props {
  actions: Actions;
  run: BriefRun;
  /** Leave it out for all of the run's games. */
  unit?: number;
  /** Told whenever grading has ended, since even a cancelled one keeps its games. */
  onEnd: () => void;
  children: string;
}

/** Starts grading on the server and follows it, also after a reload. */
export function GradeButton({ actions, run, unit, onEnd, children }: Props) {
  const action = useAction();
  const load = useLoad(
    () => actions.grading(run.id),
    [run.id],
    ({ job }) => (job?.status === "running" ? 300 : null),
  );
  const job = load.value?.job;
  const ended = job && job.status !== "running" ? job.id : null;
  const told = useRef<string | null>(null);
  useEffect(() => {
    if (ended !== null && told.current !== ended) {
      told.current = ended;
      onEnd();
    }
  }, [ended]);

  return (
    <div class="grading">
      {job?.status === "running" ? (
        <div class="row" role="status">
          <label class="progress">
            <progress value={job.done} max={job.total || 1} />
            {job.total ? `${count(job.done)} of ${count(job.total)} positions` : "Starting the engine…"}
          </label>
          <ActionButton action={action} work={() => actions.cancel(job.id).finally(load.reload)} working="Cancelling…">
            Cancel
          </ActionButton>
        </div>
      ) : (
        <div class="row">
          <ActionButton
            action={action}
            work={() => actions.grade(run.id, unit).finally(load.reload)}
            working="Starting…"
            primary
          >
            {children}
          </ActionButton>
          <small>Stockfish scores every legal move. No model is called.</small>
        </div>
      )}
      <Failure of={action} />
      <Problem text={load.error ?? job?.error} />
    </div>
  );
}
