import type { ResultsGroup } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { href } from "../../shell/address";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { Matchup } from "./Matchup";
import "./results.css";

/** Every rating run that was ever started. The server groups like with like, and nothing here sorts them. */
export default function Results() {
  const source = useSource();
  const load = useLoad(
    () => source.results(),
    [source],
    ({ laboratory, others }) =>
      [...laboratory, ...others].some(({ rows }) => rows.some((row) => row.status === "running")) ? 2000 : 15_000,
  );
  return (
    <div class="stack results">
      <Window title="Results">
        <div class="preface well">
          <div>
            <h1>How strong is a model that does not search?</h1>
            <p>
              Every rating run started here is listed, also those that were stopped, failed or deleted, so nobody can
              rerun until lucky. Runs share a table only if their opponent and settings are the same, and figures from
              different tables cannot be compared. An arrow in a plot marks a side with no bound.{" "}
              <a href={href(["about"])}>What the numbers mean</a>
            </p>
          </div>
          <a class="button primary" href={href(["play"])}>
            <Icon name="board" />
            Play Stockfish
          </a>
        </div>
      </Window>
      <Loaded load={load} title="Ratings">
        {({ laboratory, others }) => (
          <>
            <Shelf title="Laboratory ratings" note="Against the full Stockfish build." groups={laboratory} />
            <Shelf
              title="Other runs"
              note="Against Stockfish Lite, another engine or a model. These are not laboratory ratings."
              groups={others}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Shelf({ title, note, groups }: { title: string; note: string; groups: ResultsGroup[] }) {
  return (
    <Window title={title}>
      <p>{note}</p>
      {groups.length === 0 && <Empty>No such rating has been started. This page lists ratings only.</Empty>}
      {groups.map((group) => (
        <Matchup key={group.rows[0]?.id} group={group} />
      ))}
    </Window>
  );
}
