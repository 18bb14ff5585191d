import type { Rating, RatingRun } from "../../data/shapes";
import { RunBar } from "../../runs/RunBar";
import { StatusTag, whyEnded } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import { Estimate } from "../../ui/Estimate";
import { Facts } from "../../ui/Facts";
import { capital, count, dollars, fixed, moment, percent, plural } from "../../ui/format";
import { Cautions, Empty, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { boundsName, Elo } from "./Elo";
import { IntervalChart } from "./IntervalChart";
import { isPaused, RatedGames } from "./RatedGames";
import { RatedQuality } from "./RatedQuality";

export function Experiment({ id }: { id: string }) {
  const load = useRun(id, "rating");
  return (
    <Loaded load={load} title="Rating">
      {(run) => <RatingView run={run} onChange={load.reload} />}
    </Loaded>
  );
}

function RatingView({ run, onChange }: { run: RatingRun; onChange: () => void }) {
  const { player } = run.settings;
  const { rating } = run;
  const name = `${player.name}${player.model?.kind === "baseline" ? " (baseline)" : ""}`;
  const title = run.label === null ? `Rating of ${name}` : `${run.label}: rating of ${name}`;
  const pairs = run.history.at(-1)?.pairs ?? 0;
  return (
    <>
      <Window title={title} aside={<StatusTag status={run.status} />}>
        <p class="lede well">{run.headline}</p>
        <Cautions texts={run.caveats} />
        <div class="standing">
          <Facts
            tiles
            facts={[
              [
                "Elo difference",
                <Elo value={rating.elo_difference} low={rating.elo_low} high={rating.elo_high} of={rating} />,
              ],
              ["Score over the pairs", <Score rating={rating} pairs={pairs} />],
              ["Wins", count(run.wins)],
              ["Draws", count(run.draws)],
              ["Losses", count(run.losses)],
              ["Exclusions", count(run.exclusions - pausedIn(run))],
              pausedIn(run) > 0 && ["Paused games", count(pausedIn(run))],
              ["Cost", dollars(run.cost_usd)],
            ]}
          />
        </div>
        <RunBar run={run} onChange={onChange} />
      </Window>
      <div class="experiment">
        <Window title={rating.confidence_level === null ? "The bounds, pair by pair" : "The interval, pair by pair"}>
          {pairs > 0 ? (
            <IntervalChart history={run.history} bounds={boundsName(rating)} />
          ) : (
            <Empty>
              {run.reference ? "No pair counts yet." : "The pilot has not chosen an opponent. Its games do not count."}
            </Empty>
          )}
        </Window>
        <Window title="How to read it">
          <Cautions texts={cautionsOf(run)} />
          <Design run={run} />
        </Window>
      </div>
      {run.status !== "running" && <RatedQuality run={run} />}
      <RatedGames run={run} />
    </>
  );
}

function pausedIn(run: RatingRun): number {
  return run.excluded_games.filter(isPaused).length;
}

function Score({ rating, pairs }: { rating: Rating; pairs: number }) {
  if (rating.confidence_level !== null) {
    return <Estimate of={{ value: rating.score, low: rating.score_low, high: rating.score_high, n: pairs }} />;
  }
  return (
    <span class="estimate">
      <b>{percent(rating.score)}</b>{" "}
      <small>
        {rating.exact ? "exact" : `whole book: ${percent(rating.score_low)} to ${percent(rating.score_high)}`}, n ={" "}
        {count(pairs)}
      </small>
    </span>
  );
}

function cautionsOf(run: RatingRun): (string | false)[] {
  return [
    "This describes one matchup on these openings. Another opponent may give a rating that differs by hundreds.",
    pausedIn(run) > 0 && `Stopping paused ${plural(pausedIn(run), "game")}. Resume finishes them, so none is left out.`,
    run.exclusions > pausedIn(run) &&
      "An excluded game is neither a loss nor a draw, and a score without it may be biased.",
    run.forfeits > 0 && `Decided by a refusal to move: ${plural(run.forfeits, "game")}.`,
    run.identical_games > 0 &&
      `Exact repeats of an earlier game, which add nothing new: ${count(run.identical_games)}.`,
  ];
}

function Design({ run }: { run: RatingRun }) {
  const { reference, rating, settings } = run;
  const engine = reference?.player?.engine;
  const error = reference?.label_error == null ? "of unknown error" : `± ${fixed(reference.label_error, 0)}`;
  return (
    <Facts
      facts={[
        [
          "Opponent",
          reference && `${reference.name}${reference.player?.model?.kind === "baseline" ? " (baseline)" : ""}`,
        ],
        engine != null && ["Engine", `${engine.id_name}, at most ${count(engine.nodes)} nodes a move`],
        reference?.label != null && [
          "Opponent's rating",
          `${fixed(reference.label, 0)} ${error}, nominal. The intervals here leave that error out.`,
        ],
        reference?.label != null && [
          "Nominal rating",
          <Elo value={run.estimate} low={run.estimate_low} high={run.estimate_high} of={rating} format={fixed} />,
        ],
        ["Pairs at 0, ½, 1, 1½, 2", rating.pairs.join(", ") + (rating.pairs_as_wins ? " (exclusions as losses)" : "")],
        rating.pairs_as_wins && ["Exclusions as wins", rating.pairs_as_wins.join(", ")],
        ["Method", rating.method],
        [
          "Design",
          `${rating.confidence_level === null ? "Each opening once, at most" : `Until ± ${settings.target} Elo, or at most`} ${plural(settings.max_games, "game")}, seed ${settings.seed}`,
        ],
        run.stop_reason !== null && ["Why it ended", capital(whyEnded(run.stop_reason))],
        ["Started", moment(run.started_at)],
      ]}
    />
  );
}
