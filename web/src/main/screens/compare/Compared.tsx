import type { Comparison } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { href, wholeNumber } from "../../shell/address";
import { capital, plural } from "../../ui/format";
import { Cautions, Loaded, Problem } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { Differences } from "./Differences";
import { Disagreements } from "./Disagreements";
import { CONTESTANTS, type Pair, pairsOf } from "./pair";

interface Props {
  ids: string[];
  /** Of the disagreement to show; null for the verdicts. */
  rank: number | null;
  query: URLSearchParams;
}

export function Compared({ ids, rank, query }: Props) {
  const source = useSource();
  const load = useLoad(() => source.comparison(ids), [source, ids.join()]);
  const choose = (
    <a class="button" href={href(["compare"], { with: ids.join(",") })}>
      Choose other runs
    </a>
  );
  if (load.error && !load.value) {
    return (
      <Window title="No comparison" class="narrow">
        <Problem text={load.error} />
        <div class="row">{choose}</div>
      </Window>
    );
  }
  return (
    <Loaded load={load} title="Comparison">
      {(comparison) => {
        const pairs = pairsOf(comparison);
        const opened = pairs[wholeNumber(query.get("pair")) ?? 0];
        if (rank !== null && opened) {
          return (
            <Disagreements
              pair={opened}
              rank={rank}
              group={query.get("group")}
              back={href(["compare", ids.join(",")])}
            />
          );
        }
        return (
          <>
            <Window title={`Comparison of ${titleOf(comparison)}`}>
              <div class="verdicts lede well">
                {pairs.map((pair) => (
                  <p key={pair.first + pair.second}>{pair.verdict}</p>
                ))}
              </div>
              <Cautions texts={comparison.cautions} />
              <div class="row">
                {pairs.length === 1 && opened && <ToBoards pair={opened} />}
                {choose}
                <small class="push">
                  {comparison.runs.map(({ run, label, versions }, at) => (
                    <span key={at}>
                      {at > 0 && "; "}
                      <a href={href(["benchmark", run])}>{label}</a>
                      {versions.length > 0 && `, version ${versions.join(", ")}`}
                    </span>
                  ))}
                </small>
              </div>
            </Window>
            {pairs.map((pair) => (
              <Window key={pair.first + pair.second} title={`${pair.labels.first} against ${pair.labels.second}`}>
                {pairs.length > 1 && (
                  <div class="row">
                    <ToBoards pair={pair} />
                  </div>
                )}
                <Mismatches pair={pair} />
                <Differences pair={pair} />
              </Window>
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

function titleOf({ runs }: Comparison): string {
  return runs.length === 2 ? runs.map(({ label }) => label).join(" and ") : plural(runs.length, "run");
}

function ToBoards({ pair }: { pair: Pair }) {
  return pair.disagreements > 0 ? (
    <a class="button primary" href={pair.boardAt(1)}>
      See the {plural(pair.disagreements, "disagreement")}
    </a>
  ) : null;
}

function Mismatches({ pair: { differs, labels } }: { pair: Pair }) {
  return differs.length > 0 ? (
    <Table
      label="Settings that differ"
      rows={differs}
      columns={[
        { head: "Setting that differs", cell: (row) => capital(row.setting) },
        ...CONTESTANTS.map((side) => ({ head: labels[side], cell: (row: (typeof differs)[number]) => row[side] })),
      ]}
    />
  ) : null;
}
