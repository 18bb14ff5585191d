import type { ComponentChildren } from "preact";
import type { ResultRow, ResultsGroup } from "../../data/shapes";
import { StatusTag, whyEnded } from "../../runs/StatusTag";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { capital, count, DASH, fixed, moment, plural } from "../../ui/format";
import { Cautions } from "../../ui/Notice";
import { type Column, Table } from "../../ui/Table";
import { Elo } from "../ratings/Elo";
import { IntervalPlot } from "./IntervalPlot";
import { measured } from "./rows";

/** The runs against one opponent under the same settings, in the order in which they were started. */
export function Matchup({ group }: { group: ResultsGroup }) {
  const { opponent, label, label_error, settings, rows } = group;
  const error = label_error === null ? ", of unknown error" : ` ± ${fixed(label_error, 0)}`;
  return (
    <fieldset class="matchup">
      <legend>Against {opponent}</legend>
      <small>
        {label !== null && `Its nominal rating is ${fixed(label, 0)}${error}; the intervals leave that error out. `}
        {capital(settings)}.
      </small>
      <Table
        label={`Runs against ${opponent}`}
        rows={rows}
        columns={[
          MODEL,
          difference(rows.some(({ rating }) => rating?.confidence_level === null)),
          ...(label === null ? [] : [NOMINAL]),
          ...REST,
        ].map(headed)}
      />
      <Cautions texts={rows.flatMap(caveatsOf)} />
      {rows.some(measured) && <IntervalPlot group={group} />}
    </fieldset>
  );
}

function caveatsOf({ model, attempt, caveats }: ResultRow): string[] {
  return caveats.length > 0 ? [`${model}, attempt ${attempt}. ${caveats.join(" ")}`] : [];
}

/** On a phone each row is a card, and each cell carries its own heading. */
function headed(column: Column<ResultRow>): Column<ResultRow> {
  return { ...column, cell: (row) => <div data-head={column.head}>{column.cell(row)}</div> };
}

function noted(main: ComponentChildren, note: string | null) {
  return (
    <>
      {main}
      <small class="note">{note}</small>
    </>
  );
}

function Model({ row }: { row: ResultRow }) {
  const name = row.status === "deleted" ? <s>{row.model}</s> : <a href={href(["ratings", row.id])}>{row.model}</a>;
  return noted(
    <>
      <b>{name}</b> {row.label && `“${row.label}” `}
      {row.baseline && <Tag tone="warn">baseline</Tag>} {row.caveats.length > 0 && <Tag tone="warn">see the note</Tag>}
    </>,
    row.versions.length > 0 ? `version ${row.versions.join(", ")}` : "no version recorded",
  );
}

const MODEL: Column<ResultRow> = { head: "Model", cell: (row) => <Model row={row} /> };

function difference(exhaustive: boolean): Column<ResultRow> {
  return {
    head: exhaustive ? "Elo difference" : "Elo difference, 95%",
    cell: (row) => {
      const rating = measured(row);
      return rating ? (
        <Elo value={rating.elo_difference} low={rating.elo_low} high={rating.elo_high} of={rating} />
      ) : (
        DASH
      );
    },
  };
}

const NOMINAL: Column<ResultRow> = {
  head: "Nominal rating",
  cell: (row) => {
    const rating = measured(row);
    return rating ? (
      <Elo value={row.estimate} low={row.estimate_low} high={row.estimate_high} of={rating} format={fixed} />
    ) : (
      DASH
    );
  },
};

const REST: Column<ResultRow>[] = [
  {
    head: "Status",
    cell: (row) =>
      row.status === "deleted"
        ? noted(<Tag tone="bad">deleted</Tag>, row.deleted_at && moment(row.deleted_at))
        : noted(<StatusTag status={row.status} />, row.stop_reason && whyEnded(row.stop_reason)),
  },
  {
    head: "Games",
    numeric: true,
    cell: (row) => noted(count(row.games), row.games ? `+${row.wins} =${row.draws} −${row.losses}` : null),
  },
  {
    head: "Excluded",
    numeric: true,
    cell: ({ exclusions, paused }) =>
      paused ? noted(count((exclusions ?? 0) - paused), `${count(paused)} paused`) : count(exclusions),
  },
  { head: "Attempt", cell: (row) => noted(`${row.attempt} of ${row.attempts}`, moment(row.started_at)) },
  {
    head: "Design",
    cell: (row) =>
      noted(
        noted(
          row.rating?.confidence_level === null ? "Each opening once" : `Until ± ${row.target} Elo`,
          `at most ${plural(row.max_games, "game")}`,
        ),
        `seed ${row.seed}`,
      ),
  },
];
