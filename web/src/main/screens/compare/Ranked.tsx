import type { Comparison, StandingsRankedGroup } from "../../data/shapes";
import { count, DASH } from "../../ui/format";
import { Table } from "../../ui/Table";

interface Props {
  comparison: Pick<Comparison, "runs" | "ranking">;
  /** What the scores are, such as "mates found". */
  scores: string;
  format: (score: number) => string;
  titleOf: (group: string) => string;
}

/** The ranking that opens a comparison. */
export function Ranked({ comparison: { runs, ranking }, scores, format, titleOf }: Props) {
  const cell = ({ places }: StandingsRankedGroup, run: string) => {
    const place = places.find((each) => each.run === run);
    return place ? (
      <span class="place">
        <b>{place.rank + (place.shared ? "=" : "")}</b> {format(place.score)}
      </span>
    ) : (
      DASH
    );
  };
  const size = ({ fewest, most }: StandingsRankedGroup) => count(fewest) + (most > fewest ? ` to ${count(most)}` : "");
  return (
    <>
      <Table
        label="Ranking"
        rows={ranking.order}
        columns={[
          { head: "Run", cell: (run) => runs.find((each) => each.run === run)?.label },
          ...ranking.groups.map((group) => ({
            head: `${titleOf(group.group)} (n\u00a0=\u00a0${size(group)})`,
            cell: (run: string) => cell(group, run),
          })),
        ]}
      />
      <small>
        Rank, then {scores}. Runs that cannot be told apart share a rank (=). Each pair is below, with its intervals.
        {!ranking.even && " These runs did not all answer the same questions, so their scores compare only roughly."}
      </small>
    </>
  );
}
