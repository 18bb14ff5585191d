import { Reliability } from "../../charts/Reliability";
import type { QuizRun, TaskQuestionScore } from "../../data/shapes";
import { amend } from "../../runs/listing";
import { Estimate } from "../../ui/Estimate";
import { choicesOf, Select } from "../../ui/Field";
import { threePlaces } from "../../ui/format";
import { Window } from "../../ui/Window";
import { AccuracyChart, ScoreTable } from "./Scores";

/** One question's groups, and its calibration in all of them or in one. */
export function OneQuestion({ run, query }: { run: QuizRun; query: URLSearchParams }) {
  const questions = Object.entries(run.questions);
  const chosen = questions.find(([name]) => name === query.get("of")) ?? questions[0];
  if (!chosen) {
    return null;
  }
  const [question, whole] = chosen;
  const groups = Object.entries(run.groups).flatMap(([group, scores]) =>
    Object.entries(scores).flatMap(([name, score]): [string, TaskQuestionScore][] =>
      name === question ? [[group, score]] : [],
    ),
  );
  const [group, score] = groups.find(([name]) => name === query.get("in")) ?? ["", whole];
  const choose = (name: string) => (value: string) => amend(["quiz", run.id], query, { [name]: value });
  const select = (
    <Select label="Question" options={choicesOf(Object.keys(run.questions))} value={question} onChange={choose("of")} />
  );
  return (
    <>
      {groups.length > 0 && (
        <Window title="By group">
          <div class="sifting">{select}</div>
          <AccuracyChart by="group" scores={groups} />
          <ScoreTable by="group" scores={groups} />
        </Window>
      )}
      <Window title="Reliability: do its probabilities hold?">
        <div class="sifting">
          {select}
          {groups.length > 0 && (
            <Select
              label="Group"
              options={{ "": "All rows", ...choicesOf(groups.map(([name]) => name)) }}
              value={group}
              onChange={choose("in")}
            />
          )}
        </div>
        <Reliability
          of={score.reliability}
          facts={[
            ["Log loss", <Estimate of={score.log_loss} format={threePlaces} />],
            ["AUROC of confidence", <Estimate of={{ ...score.auroc, n: score.reliability.n }} format={threePlaces} />],
          ]}
        />
      </Window>
    </>
  );
}
