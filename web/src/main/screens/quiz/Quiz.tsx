import type { QuizRun } from "../../data/shapes";
import { FindingLinks } from "../../runs/FindingLinks";
import { KindScreen } from "../../runs/KindScreen";
import { RunBar } from "../../runs/RunBar";
import { StatusTag } from "../../runs/StatusTag";
import { Usage } from "../../runs/Usage";
import { useRun } from "../../runs/useRun";
import type { Address } from "../../shell/address";
import { Facts } from "../../ui/Facts";
import { count, moment } from "../../ui/format";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { NewQuiz } from "./NewQuiz";
import { OneQuestion } from "./OneQuestion";
import { Rows } from "./Rows";
import { AccuracyChart, ScoreTable } from "./Scores";
import "./quiz.css";

export default function Quiz({ path: [id], query }: Address) {
  return id ? (
    <Opened key={id} id={id} query={query} />
  ) : (
    <KindScreen kind="quiz" title="Ask your own questions" form={NewQuiz}>
      No quiz has run yet. A quiz scores a model on your own labelled questions, on chess or anything else.
    </KindScreen>
  );
}

function Opened({ id, query }: { id: string; query: URLSearchParams }) {
  const load = useRun(id, "quiz");
  return (
    <Loaded load={load} title="Quiz">
      {(run) => (
        <div class="stack quiz">
          <Window title={`Quiz of ${run.subject}`} aside={<StatusTag status={run.status} />}>
            <p class="lede well">{run.verdict}</p>
            <Cautions texts={run.cautions} />
            <RunBar run={run} onChange={load.reload}>
              {run.answered > 0 && <FindingLinks run={run} />}
            </RunBar>
          </Window>
          {run.answered > 0 && (
            <>
              <Window title="By question">
                <AccuracyChart by="question" scores={Object.entries(run.questions)} />
                <ScoreTable by="question" scores={Object.entries(run.questions)} />
                <small>
                  The commonest answer is the one that is right most often; its score is what always giving it would
                  get. A refusal is wrong. Calibration error is the mean gap between confidence and accuracy. Brier
                  scores run from 0 to 2, and lower is better. Intervals are 95%, each taken by itself.
                </small>
              </Window>
              <OneQuestion run={run} query={query} />
              <Rows run={run} query={query} />
              <div class="columns">
                <Setup run={run} />
                <Usage atOnce={run.settings.concurrency} usage={run.usage} per="row" />
              </div>
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Setup({ run }: { run: QuizRun }) {
  return (
    <Window title="What was run">
      <Facts
        facts={[
          ["Run", `${run.id}, ${moment(run.started_at)}`],
          ["File", `${run.settings.file}: ${count(run.answered)} of ${count(run.items)} rows answered`],
          ["SHA-256", <code>{run.settings.sha256}</code>],
        ]}
      />
    </Window>
  );
}
