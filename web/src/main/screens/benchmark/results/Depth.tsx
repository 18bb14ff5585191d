import { useState } from "preact/hooks";
import { Plot, polyline, shareAxis, Whisker } from "../../../charts/Plot";
import type { BenchmarkRun, Claim, GroupScore, Slice } from "../../../data/shapes";
import { nameOf } from "../../../runs/StatusTag";
import { Estimate } from "../../../ui/Estimate";
import { Tag } from "../../../ui/Facts";
import { count, DASH, groupName, percent, pText } from "../../../ui/format";
import { Empty } from "../../../ui/Notice";
import { Table } from "../../../ui/Table";
import { Window } from "../../../ui/Window";
import { accuracyOf, mateGroups } from "./groups";

const VIEWS = {
  all: { name: "All positions", note: "How often it chose a fastest mate, beside four rules on the same options." },
  hard: { name: "Hard", note: "Only the positions that the two simple rules solve a quarter of the time or less." },
  quiet_keys: { name: "Key gives no check", note: "Only the positions whose fastest mates begin without a check." },
};
type View = keyof typeof VIEWS;

const RIVALS = [
  { field: "chance", series: "series-chance", name: "Chance" },
  { field: "check_spotter", series: "series-first", name: "Check-spotter" },
  { field: "fewest_replies", series: "series-second", name: "Fewest replies" },
  { field: "instinct", series: "series-third", name: "Instinct" },
] as const;

interface Row {
  group: string;
  slice: Slice | GroupScore;
  claim: Claim | undefined;
}

export function Depth({ run }: { run: BenchmarkRun }) {
  const [view, setView] = useState<View>("all");
  const rows = mateGroups(run).flatMap((group): Row[] => {
    const slice = view === "all" ? group : group[view];
    const claim = run.claims.find((each) => each.group === group.name && (each.hard ? "hard" : "all") === view);
    return slice && slice.n > 0 ? [{ group: group.name, slice, claim }] : [];
  });
  return (
    <Window title="Depth curve: accuracy beside the rivals">
      <div class="row">
        {(Object.keys(VIEWS) as View[]).map((each) => (
          <button key={each} type="button" aria-pressed={each === view} onClick={() => setView(each)}>
            {VIEWS[each].name}
          </button>
        ))}
        <span class="muted">{VIEWS[view].note}</span>
      </div>
      {rows.length === 0 ? (
        <Empty>No such mate position has been scored.</Empty>
      ) : (
        <div class="depth">
          <Curve subject={nameOf(run.settings.declaration)} rows={rows} />
          <div class="stack">
            <Table
              label="Accuracy by group"
              rows={rows}
              columns={[
                { head: "Group", cell: (row) => groupName(row.group) },
                { head: "Accuracy", cell: (row) => <Estimate of={accuracyOf(row.slice)} /> },
                { head: "Beats rivals?", cell: ({ claim }) => (claim ? <ClaimCell claim={claim} /> : DASH) },
                ...RIVALS.map(({ name, field }) => ({
                  head: name,
                  numeric: true,
                  cell: (row: Row) => percent(row.slice[field]),
                })),
              ]}
            />
            <small>
              Intervals are 95%. Chance and the rivals are exact expectations, not samples. Instinct is a fitted rule
              that never plays a reply. The p-values are corrected for all the claims of this run. Beating the rivals
              shows only that they do not explain the result. Fewest replies and instinct see every mate in one, so they
              are no part of that test.
            </small>
          </div>
        </div>
      )}
    </Window>
  );
}

function ClaimCell({ claim }: { claim: Claim }) {
  return (
    <span class="estimate">
      {claim.beyond_shortcuts ? (
        <Tag tone="good">{claim.fewest_replies_p === null ? "both rivals" : "all four"}</Tag>
      ) : (
        <Tag>{claim.lead_by_lot ? "no" : "not shown"}</Tag>
      )}
      <small>{pText(claim.adjusted_p)}</small>
    </span>
  );
}

function Curve({ subject, rows }: { subject: string; rows: Row[] }) {
  return (
    <Plot
      label="Accuracy by depth of mate, against chance and the rivals"
      height={320}
      x={{
        from: -0.4,
        to: rows.length - 0.5,
        ticks: [...rows.keys()],
        format: (at) => groupName(rows[at]?.group ?? ""),
      }}
      y={shareAxis("Accuracy, with its 95% interval")}
      legend={{ "series-subject": subject, ...Object.fromEntries(RIVALS.map(({ series, name }) => [series, name])) }}
    >
      {({ x, y }) => {
        const line = (field: keyof Slice) =>
          rows.flatMap(({ slice }, at): [number, number][] => {
            const value = slice[field];
            // A single group has no neighbour to draw a line to, so it gets a level one.
            return value === null ? [] : (rows.length > 1 ? [0] : [-0.2, 0.2]).map((dx) => [x(at + dx), y(value)]);
          });
        return (
          <>
            {RIVALS.map(({ field, series }) => (
              <g key={field} class={series}>
                <path class="line" d={polyline(line(field))} />
                {rows.length > 1 &&
                  line(field).map(([cx, cy]) => <circle key={cx} class="dot" cx={cx} cy={cy} r={4} />)}
              </g>
            ))}
            <g class="series-subject">
              {rows.length > 1 && <path class="line" d={polyline(line("accuracy"))} />}
              {rows.map(({ group, slice: { accuracy, accuracy_low, accuracy_high, n } }, at) => (
                <g key={group}>
                  <Whisker
                    x={x(at)}
                    y={y(accuracy ?? 0)}
                    low={y(accuracy_low ?? 0)}
                    high={y(accuracy_high ?? 1)}
                    title={`${percent(accuracy)}, n = ${count(n)}`}
                  />
                  <text class="value" x={x(at) + 11} y={y(accuracy ?? 0) - 6}>
                    {percent(accuracy, 0)}
                  </text>
                </g>
              ))}
            </g>
          </>
        );
      }}
    </Plot>
  );
}
