package oneply.lab.rating;

import java.util.Optional;
import oneply.lab.play.GameEnded;
import oneply.lab.play.OnExclusion;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;

/** Hands games to workers in launch order, and raises the stop signal once the tally is complete. */
final class Schedule {
    private static final int FEWEST_PAIRS_AHEAD = 4;
    private static final long STOP_CHECK_MS = 20;

    private final RatingSettings settings;
    private final RunContext context;
    private final Tally tally;
    private long next;
    private long pairsWorthPlaying;

    /** One game to play. */
    record Fixture(long unit, Rung opponent) {}

    Schedule(RatingSettings settings, RunContext context) {
        this.settings = settings;
        this.context = context;
        this.tally = new Tally(settings, (asWhite, asBlack, soFar) -> showProgress(soFar));
        this.pairsWorthPlaying = tally.mostPairs();
    }

    /** Waits for a game that may start. It ends only by throwing {@code Halt}, when the run is over. */
    synchronized Fixture next() throws InterruptedException {
        while (true) {
            context.stop().check();
            while (tally.has(next)) {
                next++;
            }
            if (next / 2 < Math.min(pairsWorthPlaying, tally.prefix() + pairsAhead())) {
                return new Fixture(next++, tally.opponent());
            }
            wait(STOP_CHECK_MS);
        }
    }

    synchronized void add(GameEnded game) {
        if (game.exclusion() != null && settings.onExclusion() == OnExclusion.END) {
            pairsWorthPlaying = Math.min(pairsWorthPlaying, game.unit() / 2 + 1);
        }
        tally.add(game);
        tally.outcome().ifPresent(context.stop()::raise);
        notifyAll();
    }

    synchronized Optional<Outcome> outcome() {
        return tally.outcome();
    }

    /** Pairs past the prefix are wasted if the run ends, and a pilot pair's opponent depends on the pair before. */
    private int pairsAhead() {
        return tally.piloting()
                ? 1
                : Math.max(FEWEST_PAIRS_AHEAD, context.limits().concurrency());
    }

    private void showProgress(Rating soFar) {
        Double halfWidth = soFar.halfWidth();
        int counted = tally.prefix() - settings.pilotPairs();
        // The width falls with the square root of the pairs.
        double needed = halfWidth == null || settings.exhaustive()
                ? Math.max(settings.likelyGames() / 2.0, 2.0 * counted)
                : settings.pilotPairs() + counted * Math.max(1, Math.pow(halfWidth / settings.target(), 2));
        context.progress().update(2L * tally.prefix(), 2 * (long) Math.min(tally.mostPairs(), Math.ceil(needed)));
    }
}
