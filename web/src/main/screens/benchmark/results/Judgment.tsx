import type { BenchmarkRun, Claim, FittedRating, PuzzleRating } from "../../../data/shapes";
import { nameOf } from "../../../runs/StatusTag";
import { Estimate } from "../../../ui/Estimate";
import { Tag } from "../../../ui/Facts";
import { between, count, fixed, groupName, points, pValue } from "../../../ui/format";
import { Table } from "../../../ui/Table";
import { Window } from "../../../ui/Window";

const RIVALS = {
  chance: "Chance",
  "check-spotter": "Check-spotter",
  "fewest-replies": "Fewest replies",
  instinct: "Instinct",
};

export function Tests({ claims }: { claims: Claim[] }) {
  return claims.length > 0 ? (
    <Window title="Exact tests: could chance or a shortcut do as well?">
      <Table
        label="Tests against chance and the shortcuts"
        rows={claims}
        columns={[
          { head: "Group", cell: ({ group, hard }) => groupName(group) + (hard ? ", hard" : "") },
          {
            head: "Beats them all?",
            cell: (claim) =>
              claim.beyond_shortcuts ? (
                <Tag tone="good">{claim.fewest_replies_p === null ? "both rivals" : "yes"}</Tag>
              ) : (
                <Tag>{claim.lead_by_lot ? "no" : "not shown"}</Tag>
              ),
          },
          { head: "Lead in points", cell: (claim) => <Estimate of={claim.lead} format={points} /> },
          { head: "Over", cell: (claim) => RIVALS[claim.strongest_rival] },
          { head: "p: chance", numeric: true, cell: (claim) => pValue(claim.chance_p) },
          { head: "p: check-spotter", numeric: true, cell: (claim) => pValue(claim.check_spotter_p) },
          { head: "p: fewest replies", numeric: true, cell: (claim) => pValue(claim.fewest_replies_p) },
          { head: "p: instinct", numeric: true, cell: (claim) => pValue(claim.instinct_p) },
          {
            head: "Largest, corrected",
            numeric: true,
            cell: (claim) => <b>{(claim.approximate ? "≈ " : "") + pValue(claim.adjusted_p)}</b>,
          },
        ]}
      />
      <small>
        Each p is the probability that the rival solves at least as many on the same options; for instinct it is the
        sign test on the positions that just one of the two solves. Fewest replies and instinct solve every mate in one,
        so they are tested from mate in two on. The lead is over the strongest rival.
        {claims.some((claim) => claim.lead_by_lot) &&
          " “No” marks a baseline whose expected score is known to be no higher than that rival's."}
        {claims.some((claim) => claim.approximate) && " ≈ marks a normal approximation."}
      </small>
    </Window>
  ) : null;
}

export function Puzzles({ run, rating }: { run: BenchmarkRun; rating: PuzzleRating }) {
  const rows: [string, FittedRating][] = [
    [nameOf(run.settings.declaration), rating.model],
    ["Chance", rating.chance],
    ["Check-spotter", rating.check_spotter],
    ["Fewest replies", rating.fewest_replies],
  ];
  if (rating.instinct) {
    rows.push(["Instinct", rating.instinct]);
  }
  return (
    <Window title="Puzzle rating, first move only">
      <div class="columns">
        <Table
          label="Puzzle rating"
          rows={rows}
          columns={[
            { head: "Player", cell: ([name]) => name },
            { head: "Rating", numeric: true, cell: ([, fit]) => <b>{fixed(fit.rating, 0)}</b> },
            {
              head: "95% interval",
              numeric: true,
              cell: ([, fit]) => between(fit.low, fit.high, (side) => fixed(side, 0)),
            },
            { head: "n", numeric: true, cell: () => count(rating.n) },
          ]}
        />
        <p>{rating.label}</p>
      </div>
    </Window>
  );
}
