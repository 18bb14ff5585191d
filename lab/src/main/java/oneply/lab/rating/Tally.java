package oneply.lab.rating;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameEnded;
import oneply.lab.play.OnExclusion;
import oneply.lab.run.Outcome;
import oneply.lab.run.StopReason;
import oneply.lab.stats.PairCounts;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/**
 * Counts pairs in launch order, as an unbroken prefix, and says when the run is over. Games may arrive in any order
 * with the same outcome; counting them as they finish would favour whatever result comes quickly.
 *
 * <p>Pair {@code p} is the units {@code 2p}, where the rated player has White, and {@code 2p + 1}. The pilot's come first.
 */
final class Tally {
    private static final double MOST_EXCLUDED_SHARE = 0.05;

    // Without this, one exclusion among the first twenty games would end a run that declared it would go on.
    private static final int FEWEST_GAMES_FOR_SHARE = 40;

    private final RatingSettings settings;
    private final @Nullable Pilot pilot;
    private final Map<Long, GameEnded> games = new HashMap<>();
    private final Listener listener;
    private PairCounts asLosses = PairCounts.NONE;
    private PairCounts asWins = PairCounts.NONE;
    private int prefix;
    private int excluded;
    private @Nullable Outcome outcome;

    /** Hears of each pair as it comes to count. */
    @FunctionalInterface
    interface Listener {
        void counted(GameEnded asWhite, GameEnded asBlack, Rating soFar);
    }

    Tally(RatingSettings settings, Listener listener) {
        this.settings = settings;
        this.listener = listener;
        this.pilot = settings.pilotStart() == null ? null : new Pilot(settings.rungs(), settings.pilotStart());
    }

    void add(GameEnded game) {
        games.put(game.unit(), game);
        while (outcome == null) {
            GameEnded asWhite = games.get(2L * prefix);
            GameEnded asBlack = games.get(2L * prefix + 1);
            // The second game waits for the first, so that the cause does not depend on which ended sooner.
            outcome = endingExclusion(asWhite)
                    .or(() -> endingExclusion(asWhite == null ? null : asBlack))
                    .orElse(null);
            if (outcome != null || asWhite == null || asBlack == null) {
                return;
            }
            count(asWhite, asBlack);
        }
    }

    boolean has(long unit) {
        return games.containsKey(unit);
    }

    /** The pairs before this one are settled, the pilot's included. */
    int prefix() {
        return prefix;
    }

    boolean piloting() {
        return prefix < settings.pilotPairs();
    }

    /** The opponent of the next pair to count, which after the pilot is that of every pair. */
    Rung opponent() {
        return pilot == null ? settings.rungs().get(0) : pilot.rung();
    }

    List<Pilot.Pair> pilotPairs() {
        return pilot == null ? List.of() : pilot.played();
    }

    /** The most pairs that this run can launch. */
    int mostPairs() {
        int allowed = settings.maxGames() / 2;
        return settings.exhaustive()
                ? Math.min(allowed, settings.book().openings().size())
                : allowed;
    }

    Rating rating() {
        return settings.exhaustive()
                ? Rating.exhaustive(asLosses, asWins, settings.book().openings().size())
                : Rating.of(asLosses, asWins);
    }

    Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    private Optional<Outcome> endingExclusion(@Nullable GameEnded game) {
        Exclusion exclusion = game == null || settings.onExclusion() == OnExclusion.BOUND ? null : game.exclusion();
        return Optional.ofNullable(exclusion).map(found -> new Outcome(StopReason.EXCLUSION, found.cause()));
    }

    private void count(GameEnded asWhite, GameEnded asBlack) {
        boolean forPilot = piloting();
        prefix++;
        excluded += (asWhite.exclusion() == null ? 0 : 1) + (asBlack.exclusion() == null ? 0 : 1);
        if (pilot != null && forPilot) {
            pilot.add(halfPoints(asWhite, asBlack, 1) / 4.0);
        } else {
            asLosses = asLosses.plus(PairCounts.ofPair(halfPoints(asWhite, asBlack, 0)));
            asWins = asWins.plus(PairCounts.ofPair(halfPoints(asWhite, asBlack, 2)));
        }
        Rating rating = rating();
        if (!forPilot) {
            listener.counted(asWhite, asBlack, rating);
        }
        outcome = outcomeAt(rating);
    }

    private @Nullable Outcome outcomeAt(Rating rating) {
        Double halfWidth = rating.halfWidth();
        if (excluded > MOST_EXCLUDED_SHARE * Math.max(FEWEST_GAMES_FOR_SHARE, 2 * prefix)) {
            return new Outcome(
                    StopReason.EXCLUSION,
                    excluded + " of " + 2 * prefix + " games are excluded, which is more than 5%");
        }
        if (settings.exhaustive() && prefix == settings.book().openings().size()) {
            return Outcome.COMPLETED;
        }
        if (!settings.exhaustive() && halfWidth != null && halfWidth <= settings.target()) {
            return new Outcome(StopReason.TARGET, null);
        }
        return prefix >= mostPairs() ? new Outcome(StopReason.MAX_GAMES, null) : null;
    }

    private static int halfPoints(GameEnded asWhite, GameEnded asBlack, int forExcluded) {
        return GameEnded.halfPoints(asWhite.result(), Color.WHITE, forExcluded)
                + GameEnded.halfPoints(asBlack.result(), Color.BLACK, forExcluded);
    }
}
