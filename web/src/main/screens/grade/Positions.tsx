import { Bars } from "../../board/Bars";
import { usePointed } from "../../board/pointing";
import { sideToMove } from "../../board/squares";
import type { GradeRow, GradeRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { MoveVerdict } from "../../grades/MoveVerdict";
import { LOSSES_EXPLAINED, lossText } from "../../grades/marks";
import { outcomeChoices, useListing } from "../../runs/listing";
import { nameOf } from "../../runs/StatusTag";
import { href } from "../../shell/address";
import { Facts } from "../../ui/Facts";
import { Select } from "../../ui/Field";
import { capital, count, percent } from "../../ui/format";
import { Cautions, Empty, Loaded } from "../../ui/Notice";
import { Pager } from "../../ui/Pager";
import { Window } from "../../ui/Window";
import { GradedBoard } from "./GradedBoard";
import { weighed } from "./moves";
import "../../decision/decision.css";

const OUTCOMES = ["blunder", "mistake", "inaccuracy", "sound", "refused"];
const ORDERS = { "": "Most confident", loss: "Greatest loss", asked: "As asked" };

export function Positions({ run, query }: { run: GradeRun; query: URLSearchParams }) {
  const source = useSource();
  const { load, select, pager } = useListing(
    run,
    ["grade", run.id, "positions"],
    query,
    ["outcome", "order"],
    (asked, from) => source.graded(run.id, asked, from, 1),
  );
  return (
    <div class="stack grade">
      <Window title={`Positions of ${nameOf(run.settings.declaration, run.label)}`}>
        <div class="sifting">
          <Select label="Outcome" options={outcomeChoices(OUTCOMES, load.value?.outcomes)} {...select("outcome")} />
          <Select label="First" options={ORDERS} {...select("order")} />
          <Pager step="position" {...pager} />
        </div>
        <Loaded load={load}>
          {({ positions: [row] }) =>
            row ? <Position row={row} /> : <Empty>No position is here. Try another outcome.</Empty>
          }
        </Loaded>
        <Cautions texts={[run.settings.declaration.caveat]} />
        <div class="row">
          <a class="button" href={href(["grade", run.id])}>
            Back to the results
          </a>
          <small class="push">Graded by {run.graded_by}</small>
        </div>
      </Window>
    </div>
  );
}

function Position({ row }: { row: GradeRow }) {
  const [lit, onPoint] = usePointed(row.unit);
  const moves = weighed(row);
  const { chosen, best } = row;
  return (
    <div class="graded-position">
      <div>
        <GradedBoard row={row} moves={moves} lit={lit} />
        <small>
          {capital(sideToMove(row.fen))} to move. {row.set}, {row.id}
        </small>
      </div>
      <div class="stack">
        {chosen && (
          <MoveVerdict loss={row.win_loss} mark={row.mark} better={best.uci === chosen.uci ? null : best.san}>
            Its move, <b>{chosen.san}</b>:
          </MoveVerdict>
        )}
        <Facts
          tiles
          facts={[
            ["Confidence", percent(row.confidence)],
            ["Win percentage", chosen && `${lossText(best.win_percent)} → ${lossText(chosen.win_percent)}`],
            ["Offered / legal", `${count(row.options.length)} / ${count(row.legal_moves)}`],
          ]}
        />
        <div class="options">
          {chosen ? (
            <Bars moves={moves} lit={lit} onPoint={onPoint} />
          ) : (
            <Empty>
              It refused, so the worst option counts, with a loss of {lossText(row.win_loss)}: {row.refusal}
            </Empty>
          )}
        </div>
        {chosen && (
          <small>
            {LOSSES_EXPLAINED} {best.probability === null && "The engine's move was not among the options."}
          </small>
        )}
        <details>
          <summary>The position and the question that it read</summary>
          <pre class="well" tabIndex={0}>
            {`${row.state}\n\n${row.instructions}`}
          </pre>
        </details>
      </div>
    </div>
  );
}
