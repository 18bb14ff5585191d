import { useState } from "preact/hooks";
import type { BriefRun, ResumeRequest } from "../data/shapes";
import type { Action } from "../data/useAction";
import { ActionButton } from "../ui/Action";
import { TextInput } from "../ui/Field";
import { count, dollars } from "../ui/format";

export type LimitedRun = BriefRun & { settings?: { max_calls: number | null; max_cost: number | null } };

const LIMITS = {
  "max-calls": { name: "max_calls", label: "New call limit", numeric: "whole", format: count },
  "max-cost": { name: "max_cost", label: "New cost limit, $", numeric: "decimal", format: dollars },
} as const;

interface Props {
  run: LimitedRun;
  action: Action;
  resume: (limits: ResumeRequest) => Promise<unknown>;
}

/** A run that a limit stopped would stop again at once, so it asks for a higher one. */
export function Resume({ run, action, resume }: Props) {
  const [typed, setTyped] = useState("");
  const limit = run.stop_reason === "max-calls" || run.stop_reason === "max-cost" ? LIMITS[run.stop_reason] : null;
  const reached = (limit && run.settings?.[limit.name]) ?? 0;
  const work = async () => {
    if (limit && !(Number(typed) > reached)) {
      throw new Error(
        `To go on, set “${limit.label}” above ${limit.format(reached)}. It counts the whole run, with what is done.`,
      );
    }
    await resume(limit ? { [limit.name]: Number(typed) } : {});
    setTyped("");
  };
  return (
    <div class="row resume">
      {limit && (
        <TextInput
          label={limit.label}
          numeric={limit.numeric}
          placeholder={`over ${limit.format(reached)}`}
          value={typed}
          onChange={setTyped}
        />
      )}
      <ActionButton action={action} work={work} working="Resuming…">
        Resume
      </ActionButton>
    </div>
  );
}
