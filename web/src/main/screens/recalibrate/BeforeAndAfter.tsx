import type { ComponentChildren } from "preact";
import type { HeldOut, Recalibration } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { Facts, Tag } from "../../ui/Facts";
import { DASH, fixed, groupName, percent, signed } from "../../ui/format";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";

type Row = [name: string, cell: (side: HeldOut) => ComponentChildren];

const RULES = {
  model: "Its own flag",
  floor: "Our floor",
  mixed: "Its own flag, else our floor",
  fit: "Our fitted threshold",
};

export function BeforeAndAfter({ result: { before, after, fit, brier_change } }: { result: Recalibration }) {
  const ofQuiz = fit.questions.length > 0;
  const key = ofQuiz ? "a right answer" : "a key";
  const units = ofQuiz ? "answers" : "positions";
  const rows: Row[] = [
    [`Its top ${percent(1 - fit.alpha)} holds ${key}`, (side) => <Estimate of={side.face_value_coverage} />],
    [
      "Prediction sets",
      ({ prediction_sets: sets }) =>
        sets ? `${sets.source === "fit" ? "Ours" : "Its own"}, promising ${percent(sets.promised)}` : "None",
    ],
    [
      `Set holds ${key}`,
      ({ prediction_sets: sets }) =>
        sets && (
          <>
            <Estimate of={sets.coverage} />
            {sets.below_promise && <Tag tone="bad">below its promise</Tag>}
          </>
        ),
    ],
    ...Object.keys(after.coverage_by_group).map(
      (group): Row => [
        ofQuiz ? `… for ${group}` : `… at ${groupName(group).toLowerCase()}`,
        ({ coverage_by_group: { [group]: rate } }) => rate && <Estimate of={rate} />,
      ],
    ),
    [
      "Mean set size",
      ({ prediction_sets: sets }) => sets && <Estimate of={sets.size} format={(size) => fixed(size, 1)} />,
    ],
    ["Abstains by", (side) => side.abstain_rule && RULES[side.abstain_rule]],
    ["Answers", (side) => <Estimate of={side.answered} />],
    ["Errs when it answers", (side) => <Estimate of={side.risk} />],
  ];
  return (
    <Window title={`Sets and abstention, on the held-out ${units}`} class="before-after">
      <Table
        label="Before and after"
        rows={rows}
        columns={[
          { head: "Measure", cell: ([name]) => name },
          { head: "Before", cell: ([, cell]) => cell(before) ?? DASH },
          { head: "After", cell: ([, cell]) => cell(after) ?? DASH },
        ]}
      />
      <Facts facts={[["Change in Brier score", <Estimate of={brier_change} format={(value) => signed(value, 3)} />]]} />
      <small>
        Intervals are 95%, and a change below zero is better. Trying many settings and keeping the best flatters these
        figures, since each is judged on the same {units}.
      </small>
    </Window>
  );
}
