import { MoveArrow } from "../../board/Arrows";
import { Meter } from "../../board/Bars";
import { Board } from "../../board/Board";
import { isPlacement } from "../../board/squares";
import type { QuizRow, QuizRowRowAnswer, QuizRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { outcomeChoices, useListing } from "../../runs/listing";
import { Tag } from "../../ui/Facts";
import { choicesOf, Select } from "../../ui/Field";
import { percent } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { Pager } from "../../ui/Pager";
import { Window } from "../../ui/Window";

const TONES = { wrong: "bad", refused: "warn", right: "good" } as const;
const UCI = /^([a-h][1-8])(?!\1)[a-h][1-8][qrbn]?$/;

export function Rows({ run, query }: { run: QuizRun; query: URLSearchParams }) {
  const source = useSource();
  const { filter, load, select, pager } = useListing(
    run,
    ["quiz", run.id],
    query,
    ["question", "group", "outcome"],
    (asked, from) => source.rows(run.id, asked, from, 1),
  );
  const any = (names: object) => ({ "": "Any", ...choicesOf(Object.keys(names)) });
  return (
    <Window title="The rows, confident mistakes first">
      <div class="sifting">
        <Select label="Question" options={any(run.questions)} {...select("question")} />
        {Object.keys(run.groups).length > 0 && <Select label="Group" options={any(run.groups)} {...select("group")} />}
        <Select
          label="Outcome"
          options={outcomeChoices(Object.keys(TONES), load.value?.outcomes)}
          {...select("outcome")}
        />
        <Pager step="row" {...pager} />
      </div>
      <Loaded load={load}>
        {({ rows: [row] }) =>
          row ? (
            <Row key={row.unit} row={row} question={filter.question} />
          ) : (
            <Empty>No row is here. Try other filters.</Empty>
          )
        }
      </Loaded>
    </Window>
  );
}

function Row({ row, question }: { row: QuizRow; question?: string }) {
  return (
    <article class="quiz-row well">
      <div class="stack">
        <p>
          <b>Row {row.id}</b>{" "}
          <small>
            {[row.group && `group ${row.group}`, row.twin && `twin ${row.twin}`].filter(Boolean).join(", ")}
          </small>
        </p>
        <pre class="state" tabIndex={0}>
          {row.state}
        </pre>
        {row.fen && isPlacement(row.fen) && (
          <Board fen={row.fen}>{row.move && UCI.test(row.move) && <MoveArrow uci={row.move} />}</Board>
        )}
      </div>
      <div class="stack">
        {row.answers.map(
          (answer) => (!question || answer.question === question) && <Answer key={answer.question} answer={answer} />,
        )}
      </div>
    </article>
  );
}

function Answer({ answer }: { answer: QuizRowRowAnswer }) {
  const { options, choice } = answer;
  // Among up to 255 options, these two must be in view. Levels, and yes and no, keep their order.
  const rank = ({ key, expected }: (typeof options)[number]) => (key === choice ? 2 : expected ? 1 : 0);
  const listed =
    answer.type === "choice"
      ? options.toSorted((a, b) => rank(b) - rank(a) || (b.probability ?? 0) - (a.probability ?? 0))
      : options;
  return (
    <div class="answer">
      <p>
        <Tag tone={TONES[answer.outcome]}>{answer.outcome}</Tag> <b>{answer.question}</b> {answer.instructions}
      </p>
      {answer.refusal && <p class="muted">{answer.refusal}</p>}
      <ol class="bars" aria-label={`Probability of each answer to ${answer.question}`} tabIndex={0}>
        {listed.map(({ key, description, probability, expected }) => (
          <li key={key} class={`bar ${expected ? "key" : key === choice ? "chosen" : "option"}`}>
            <span>
              <b>{key}</b> <span class="muted">{description}</span>
            </span>
            <Meter share={probability ?? 0} />
            <span class="numeric">{percent(probability)}</span>
            <small>{[key === choice && "chosen", expected && "expected"].filter(Boolean).join(", ")}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
