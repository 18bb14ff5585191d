import { Shares } from "../../charts/Shares";
import type { TaskQuestionScore as Score } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { capital, count, DASH, percent, points, threePlaces } from "../../ui/format";
import { type Column, Table } from "../../ui/Table";

type Named = [name: string, score: Score];

interface Props {
  by: "question" | "group";
  scores: Named[];
}

export function AccuracyChart({ by, scores }: Props) {
  return (
    <Shares
      label={`Accuracy by ${by}`}
      title="Accuracy"
      legend={{
        "series-subject": "The model",
        "series-chance": "Chance",
        "series-first": "Always the commonest answer",
      }}
      rows={scores.map(([name, score]) => ({
        key: name,
        label: <b>{name}</b>,
        share: { value: score.accuracy, low: score.accuracy_low, high: score.accuracy_high, n: score.n },
        marks: { "series-first": score.commonest_accuracy, "series-chance": score.chance },
      }))}
    />
  );
}

export function ScoreTable({ by, scores }: Props) {
  const twins: Column<Named> = {
    head: "Twins ordered",
    cell: ([, { ordered }]) => (ordered ? <Estimate of={ordered} /> : DASH),
  };
  return (
    <Table
      label={`Scores by ${by}`}
      rows={scores}
      columns={[
        { head: capital(by), cell: ([name]) => <span class="given">{name}</span> },
        { head: "Chance", numeric: true, cell: ([, score]) => percent(score.chance) },
        {
          head: "Commonest",
          cell: ([, score]) => (
            <span class="estimate">
              {percent(score.commonest_accuracy)} <small class="given">{score.commonest}</small>
            </span>
          ),
        },
        { head: "Points above it", cell: ([, score]) => <Estimate of={score.over_commonest} format={points} /> },
        {
          head: "Calibration error",
          cell: ([, { reliability }]) =>
            reliability.n === 0 ? (
              DASH
            ) : (
              <span class="estimate">
                <b>{threePlaces(reliability.ece)}</b> <small>luck gives {threePlaces(reliability.noise_floor)}</small>
              </span>
            ),
        },
        { head: "Brier score", cell: ([, score]) => <Estimate of={score.brier} format={threePlaces} /> },
        ...(scores.some(([, score]) => score.ordered) ? [twins] : []),
        { head: "Refusals", numeric: true, cell: ([, score]) => count(score.refusals) },
      ]}
    />
  );
}
