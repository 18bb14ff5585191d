import type { BenchmarkRun, SideQuestion } from "../../../data/shapes";
import { wordingOf } from "../../../runs/StatusTag";
import { Estimate } from "../../../ui/Estimate";
import { type Fact, Facts } from "../../../ui/Facts";
import { count, DASH, fixed, groupName, moment, percent } from "../../../ui/format";
import { Empty } from "../../../ui/Notice";
import { Table } from "../../../ui/Table";
import { Window } from "../../../ui/Window";
import { accuracyOf, mateGroups } from "./groups";

export function Regret({ run }: { run: BenchmarkRun }) {
  const rows = mateGroups(run).flatMap(({ name, regret }) => (regret ? [{ name, ...regret }] : []));
  const share = (head: string, field: "fastest_mate" | "slower_mate" | "no_mate") => ({
    head,
    cell: (row: (typeof rows)[number]) => <Estimate of={{ ...row[field], n: undefined }} />,
  });
  return (
    <Window title="Regret: how much later it mates">
      {rows.length === 0 ? (
        <Empty>No mate position has been scored.</Empty>
      ) : (
        <Table
          label="Regret by group"
          rows={rows}
          columns={[
            {
              head: "Group",
              cell: (row) => (
                <span class="estimate">
                  {groupName(row.name)} <small>n = {count(row.mean.n)}</small>
                </span>
              ),
            },
            { head: "Moves lost", cell: (row) => <Estimate of={{ ...row.mean, n: undefined }} format={fixed} /> },
            share("Fastest mate", "fastest_mate"),
            share("Slower mate", "slower_mate"),
            share("No mate", "no_mate"),
          ]}
        />
      )}
      <small>
        A move that forces no mate within {run.settings.horizon} counts as mate in {run.settings.horizon + 1}. So regret
        cannot be compared across groups or horizons.
      </small>
    </Window>
  );
}

function factsOf(question: SideQuestion): Fact[] {
  return [
    [
      "Accuracy",
      <>
        <Estimate of={accuracyOf(question)} />
        {question.majority_rate === 1 && <small> Shows no skill: every position has the same right answer.</small>}
      </>,
    ],
    ["Commonest answer gets", percent(question.majority_rate)],
    ...Object.entries(question.recall).map(
      ([truth, rate]): Fact => [`Recall of “${groupName(truth).toLowerCase()}”`, <Estimate of={rate} />],
    ),
  ];
}

export function SideQuestions({ run: { mate1, depth } }: { run: BenchmarkRun }) {
  const auc = { value: mate1.auc, low: mate1.auc_low, high: mate1.auc_high, n: mate1.n };
  return (
    <Window title="Does it sense a mate? All groups pooled">
      <fieldset>
        <legend>Is there mate in one?</legend>
        <Facts facts={[["AUC", <Estimate of={auc} format={(value) => fixed(value, 3)} />], ...factsOf(mate1)]} />
      </fieldset>
      <fieldset>
        <legend>How soon is there mate?</legend>
        <Facts facts={factsOf(depth)} />
      </fieldset>
    </Window>
  );
}

export function Setup({ run }: { run: BenchmarkRun }) {
  const { settings, counts } = run;
  return (
    <Window title="What was run">
      <Facts
        facts={[
          ["Run", `${run.id}, ${moment(run.started_at)}`],
          ["Version", run.versions.join(", ") || DASH],
          ["Sets", settings.sets.map((set) => `${set.name} (${set.licence})`).join(", ")],
          [
            "Positions",
            `${count(counts.scored)} of ${count(counts.planned)}; ${count(counts.left_out)} left out for having no wrong move`,
          ],
          ["Options", `${settings.options ?? "all"}, ${settings.distractors} distractors, ${settings.order} order`],
          [
            "Prompt",
            `${wordingOf(settings)}, ${settings.questions === "move" ? "the move question alone" : `${settings.questions} questions`}, seed ${settings.seed}`,
          ],
        ]}
      />
    </Window>
  );
}
