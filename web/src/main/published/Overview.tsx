import { useSource } from "../data/source";
import { useLoad } from "../data/useLoad";
import { RunList } from "../runs/RunList";
import { Matchup } from "../screens/results/Matchup";
import "../screens/results/results.css";
import { href } from "../shell/address";
import { Window } from "../ui/Window";
import { ComparisonList } from "./Comparisons";
import { readSite, standalone } from "./files";
import "./published.css";

export default function Overview() {
  const source = useSource();
  const site = useLoad(readSite, []).value;
  const results = useLoad(async () => (standalone ? undefined : source.results()), [source]).value;
  const shelves = [
    ["Laboratory ratings, against the full Stockfish build", results?.laboratory ?? []],
    ["Ratings against Stockfish Lite, another engine or a model", results?.others ?? []],
  ] as const;
  return (
    <div class="stack results">
      <Window title="Published runs">
        <p class="well introduction">
          A decision model reads a chess position and gives each move a probability. These are the runs that the
          publisher chose to show; there may be others. <a href={href(["about"])}>What the numbers mean</a>, and{" "}
          <a href={href(["provenance"])}>where they come from</a>.
        </p>
        <RunList>Nothing is published here.</RunList>
      </Window>
      {site && site.comparisons.length > 0 && <ComparisonList site={site} />}
      {shelves.map(
        ([title, groups]) =>
          groups.length > 0 && (
            <Window key={title} title={title}>
              {groups.map((group) => (
                <Matchup key={group.rows[0]?.id} group={group} />
              ))}
            </Window>
          ),
      )}
    </div>
  );
}
