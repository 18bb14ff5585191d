import type { ArmScore, ProbeRun } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { Tag } from "../../ui/Facts";
import { count, plural, points, pText } from "../../ui/format";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { ARMS } from "./arms";

export function ArmTable({ run }: { run: ProbeRun }) {
  const arms = Object.entries(run.probes).map(([arm, score]) => ({ ...score, name: ARMS[arm] ?? arm }));
  const asked = arms.filter((arm) => arm.cannot_differ === null);
  return (
    <Window title="Does the answer hold when asked another way?" class="arms">
      {asked.length > 0 && (
        <Table
          label="Arms"
          rows={asked}
          columns={[
            {
              head: "Arm",
              cell: (arm) => (
                <span class="arm estimate">
                  {arm.name}
                  <small>{notes(arm)}</small>
                </span>
              ),
            },
            {
              head: "Same answer",
              cell: ({ n, same_move, same_move_low, same_move_high }) => (
                <Estimate of={{ n, value: same_move, low: same_move_low, high: same_move_high }} />
              ),
            },
            {
              head: "Changes it?",
              cell: ({ sensitive, p }) => (
                <span class="estimate">
                  {sensitive ? <Tag tone="bad">yes</Tag> : <Tag>not shown</Tag>}
                  {p !== null && <small>{pText(p)}</small>}
                </span>
              ),
            },
            { head: "Probability moved", cell: (arm) => <Estimate of={arm.shift} /> },
            { head: "Accuracy at first", cell: (arm) => <Estimate of={arm.accuracy_before} /> },
            { head: "Accuracy in this arm", cell: (arm) => <Estimate of={arm.accuracy_after} /> },
            {
              head: "Change in points",
              cell: ({ accuracy_change, accuracy_p }) => (
                <span class="estimate">
                  <Estimate of={accuracy_change} format={points} />
                  {accuracy_p !== null && <small>{pText(accuracy_p)}</small>}
                </span>
              ),
            },
          ]}
        />
      )}
      {arms.map(
        ({ name, cannot_differ }) =>
          cannot_differ !== null && (
            <p key={name}>
              <Tag>not run</Tag> <b>{name}</b>: {cannot_differ}.
            </p>
          ),
      )}
      <small>
        Intervals are 95%, and the p-values are corrected as one family. A p under “Changes it?” tests whether an arm
        changes the answer more often than a repeat does; where no repeat changed it, a single change is a “yes”,
        whatever its p. “Probability moved” is the share of the probability that went to other options.
      </small>
    </Window>
  );
}

function notes({ question, by_lot, refused }: ArmScore): string {
  return [
    question === "depth" && "compares the depth answer",
    by_lot > 0 && `${plural(by_lot, "change")} only by drawing among ties`,
    refused > 0 && `${count(refused)} refused`,
  ]
    .filter(Boolean)
    .join("; ");
}
