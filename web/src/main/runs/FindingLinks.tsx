import type { BriefRun } from "../data/shapes";
import { href } from "../shell/address";

/** From a run that has answers to what can be found in them. */
export function FindingLinks({ run }: { run: BriefRun }) {
  return (
    <>
      <a class="button" href={href(["compare"], { with: run.id })}>
        Compare with…
      </a>
      {run.fittable && (
        <a class="button" href={href(["recalibrate", run.id])}>
          Recalibrate
        </a>
      )}
    </>
  );
}
