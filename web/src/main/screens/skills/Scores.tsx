import { Shares } from "../../charts/Shares";
import type { SkillScore, SkillsRun } from "../../data/shapes";
import { wordingOf } from "../../runs/StatusTag";
import { Usage } from "../../runs/Usage";
import { Estimate } from "../../ui/Estimate";
import { Facts, Tag, type Tone } from "../../ui/Facts";
import { count, fixed, moment, percent, pValue, words } from "../../ui/format";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { SKILLS, type Skill } from "./names";

const TONES: Record<SkillScore["mastery"], Tone> = {
  "not-shown": "plain",
  weak: "warn",
  partial: "live",
  reliable: "good",
};

export function SkillChart({ run }: { run: SkillsRun }) {
  return (
    <Shares
      label="Pairs ordered for each skill, against one half"
      title="Pairs ordered: true twin above false twin"
      legend={{ "series-subject": "Shown", "series-undecided": "Not shown", "series-chance": "A coin" }}
      rows={Object.entries(run.skills).map(([skill, score]) => ({
        key: skill,
        label: (
          <>
            <b>{skill}</b> <small>{SKILLS[skill as Skill]}</small>
          </>
        ),
        share: { value: score.ordered, low: score.ordered_low, high: score.ordered_high, n: score.n },
        undecided: !score.shown,
        marks: { "series-chance": 0.5 },
        tag: score.n === 0 ? <Tag>not tested</Tag> : <Tag tone={TONES[score.mastery]}>{words(score.mastery)}</Tag>,
      }))}
    />
  );
}

export function SkillFigures({ run }: { run: SkillsRun }) {
  const { sets, seed } = run.settings;
  const rows = Object.entries(run.skills).flatMap(([skill, score]) => (score.n > 0 ? [{ skill, ...score }] : []));
  return (
    <>
      <Window title="The figures">
        <Table
          label="Figures by skill"
          rows={rows}
          columns={[
            { head: "Skill", cell: (row) => row.skill },
            { head: "Right", numeric: true, cell: (row) => count(row.right) },
            { head: "Tied", numeric: true, cell: (row) => count(row.tied) },
            { head: "Wrong", numeric: true, cell: (row) => count(row.wrong) },
            { head: "p", numeric: true, cell: (row) => pValue(row.p) },
            {
              head: "Accuracy",
              cell: (row) => (
                <Estimate of={{ value: row.accuracy, low: row.accuracy_low, high: row.accuracy_high, n: row.n }} />
              ),
            },
            { head: "Says yes", numeric: true, cell: (row) => percent(row.yes_share) },
            { head: "Brier score", numeric: true, cell: (row) => fixed(row.brier, 3) },
            { head: "Refusals", numeric: true, cell: (row) => count(row.refusals) },
          ]}
        />
        <small>
          A pair is right if its true twin gets the higher probability of yes. A tie counts one half, and a refusal as
          wrong. Each p is the exact sign test, with Holm's correction, and intervals are 95%. A skill that is shown is
          weak if its interval reaches down to 60%, and otherwise reliable from 90%. Accuracy, yes and the Brier score
          judge each twin alone; always saying one half has a Brier score of 0.25.
        </small>
      </Window>
      <div class="columns">
        <Window title="What was run">
          <Facts
            facts={[
              ["Run", `${run.id}, ${moment(run.started_at)}`],
              ["Twins", sets.map((set) => `from ${set.name} (${set.licence})`).join(", ") || "The shipped ones"],
              ["Prompt", `${wordingOf(run.settings)}, seed ${seed}`],
              [
                "Lookahead",
                <>
                  <b>{run.lookahead === null ? "Not tested" : run.lookahead ? "Shown" : "Not shown"}</b>{" "}
                  <small>(It takes mate2 or mate3 shown, with its whole interval above 60%.)</small>
                </>,
              ],
            ]}
          />
        </Window>
        <Usage atOnce={run.settings.concurrency} usage={run.usage} per="twin" />
      </div>
    </>
  );
}
