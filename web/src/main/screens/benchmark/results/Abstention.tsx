import type { BenchmarkRun, Figure } from "../../../data/shapes";
import { Estimate } from "../../../ui/Estimate";
import { Facts, Tag } from "../../../ui/Facts";
import { fixed, percent, pValue } from "../../../ui/format";
import { Window } from "../../../ui/Window";

export function Abstention({ run }: { run: BenchmarkRun }) {
  const { abstention, prediction_sets: sets } = run;
  const floor = `confidence below ${percent(abstention.floor, 0)}`;
  const rules = {
    model: "The model's own flag",
    floor: `The laboratory's floor: ${floor}`,
    fit: "The laboratory's fitted threshold",
    mixed: `The model's flag where it gave one, else ${floor}`,
  };
  return (
    <Window title="Abstention and prediction sets">
      <div class="split well">
        <RateBar name="Right when it answered" rate={abstention.accuracy_answered} />
        <RateBar name="Right when it abstained" rate={abstention.accuracy_abstained} />
      </div>
      <Facts
        facts={[
          [
            "The gap",
            abstention.significant === null
              ? null
              : `${abstention.significant ? "Significant" : "Not significant"} (corrected p: ${pValue(abstention.adjusted_p)})`,
          ],
          ["Abstained", <Estimate of={abstention.rate} />],
          ["Whose rule", abstention.rule && rules[abstention.rule]],
          ["Refused to move", <Estimate of={run.refusals.move} />],
          sets && ["Whose sets", sets.source === "fit" ? "The laboratory's, from a fit" : "The model's own"],
          [
            "Set holds a key",
            sets ? (
              <>
                <Estimate of={sets.coverage} /> <small>against a promised {percent(sets.promised, 0)}</small>{" "}
                {sets.below_promise && <Tag tone="bad">below its promise</Tag>}
              </>
            ) : (
              "It gives no prediction sets"
            ),
          ],
          sets && ["Mean set size", <Estimate of={sets.size} format={(size) => fixed(size, 1)} />],
        ]}
      />
    </Window>
  );
}

function RateBar({ name, rate }: { name: string; rate: Figure }) {
  const at = (share: number | null) => `${100 * (share ?? 0)}%`;
  return (
    <div>
      <div class="row">
        {name}
        <span class="push">
          <Estimate of={rate} />
        </span>
      </div>
      <svg aria-hidden="true">
        <rect width={at(rate.value)} height="100%" />
        {rate.value !== null && (
          <>
            <line x1={at(rate.low)} x2={at(rate.high)} y1="50%" y2="50%" />
            <line x1={at(rate.low)} x2={at(rate.low)} y1="20%" y2="80%" />
            <line x1={at(rate.high)} x2={at(rate.high)} y1="20%" y2="80%" />
          </>
        )}
      </svg>
    </div>
  );
}
