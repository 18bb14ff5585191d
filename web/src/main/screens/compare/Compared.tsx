import type { ComponentChildren } from "preact";
import type { Comparison } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useAction } from "../../data/useAction";
import { useLoad } from "../../data/useLoad";
import { lossText } from "../../grades/marks";
import { SiteDownload } from "../../runs/Downloads";
import { href, wholeNumber } from "../../shell/address";
import { Failure } from "../../ui/Action";
import { capital, percent, plural } from "../../ui/format";
import { Cautions, Loaded, Problem } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";
import { Differences } from "./Differences";
import { Disagreements } from "./Disagreements";
import { Losses } from "./Losses";
import { CONTESTANTS, type Pair, pairsOf, scopeName } from "./pair";
import { Ranked } from "./Ranked";
import { Scored } from "./Scored";

const GROWING = "A run is still going. These figures follow it, and are not final.";

/** How the ranking words the scores of each screen's runs. */
const SCORES = {
  benchmark: { scores: "mates found", format: percent, titleOf: scopeName },
  skills: { scores: "twins ordered", format: percent, titleOf: String },
  quiz: { scores: "accuracy", format: percent, titleOf: String },
  grade: { scores: "points lost a move; less is better", format: lossText, titleOf: () => "Points lost a move" },
};

interface Props {
  ids: string[];
  /** Of the disagreement to show; null for the verdicts. */
  rank: number | null;
  query: URLSearchParams;
}

export function Compared({ ids, rank, query }: Props) {
  const source = useSource();
  const load = useLoad(
    async () => {
      // In this order, so that the last reading is of runs at rest.
      const growing = (await Promise.all(ids.map((id) => source.run(id)))).some((run) => run.status === "running");
      const comparison = await source.comparison(ids);
      return { ...comparison, cautions: [...(growing ? [GROWING] : []), ...comparison.cautions], growing };
    },
    [source, ids.join()],
    ({ growing }) => (growing ? 2000 : null),
  );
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
        if ("measure" in comparison) {
          const screen = comparison.measure === "ordered" ? "skills" : "quiz";
          return (
            <>
              <Verdicts comparison={comparison} verdicts={[comparison.verdict]} screen={screen}>
                {choose}
              </Verdicts>
              <Scored comparison={comparison} />
            </>
          );
        }
        if ("graded_by" in comparison) {
          return (
            <>
              <Verdicts comparison={comparison} verdicts={[comparison.verdict]} screen="grade">
                {choose}
              </Verdicts>
              <Losses comparison={comparison} />
            </>
          );
        }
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
            <Verdicts comparison={comparison} verdicts={pairs.map((pair) => pair.verdict)} screen="benchmark">
              {pairs.length === 1 && opened && <ToBoards pair={opened} />}
              {choose}
            </Verdicts>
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

interface VerdictsProps {
  comparison: Pick<Comparison, "runs" | "cautions" | "ranking">;
  verdicts: string[];
  /** The path of the screen that shows its runs. */
  screen: keyof typeof SCORES;
  children: ComponentChildren;
}

function Verdicts({ comparison, verdicts, screen, children }: VerdictsProps) {
  const { runs, cautions } = comparison;
  const action = useAction();
  const title = runs.length === 2 ? runs.map(({ label }) => label).join(" and ") : plural(runs.length, "run");
  const inWords = (
    <div class="verdicts lede well">
      {verdicts.map((verdict, at) => (
        <p key={at}>{verdict}</p>
      ))}
    </div>
  );
  return (
    <Window title={`Comparison of ${title}`}>
      <Ranked comparison={comparison} {...SCORES[screen]} />
      {runs.length > 2 ? (
        // So many sentences would bury the cautions.
        <details>
          <summary>Each pair in words</summary>
          {inWords}
        </details>
      ) : (
        inWords
      )}
      <Cautions texts={cautions} />
      <div class="row">
        {children}
        <SiteDownload ids={runs.map(({ run }) => run)} action={action} />
        <small class="push">
          {runs.map(({ run, label, versions }, at) => (
            <span key={at}>
              {at > 0 && "; "}
              <a href={href([screen, run])}>{label}</a>
              {versions.length > 0 && `, version ${versions.join(", ")}`}
            </span>
          ))}
        </small>
      </div>
      <Failure of={action} />
    </Window>
  );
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
