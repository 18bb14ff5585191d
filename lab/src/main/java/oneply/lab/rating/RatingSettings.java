package oneply.lab.rating;

import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;
import oneply.lab.stats.ConfidenceSequence;
import org.jspecify.annotations.Nullable;

/**
 * The frozen settings of a rating run.
 *
 * @param model the rated player, as users write it
 * @param rungs the one reference that was named, or the ladder that a pilot chooses from
 * @param pilotStart the label at which the pilot begins; null without a pilot
 * @param firstOpponent the reference, or the pilot's first rung; it fixes the engine's build
 * @param target the half-width in Elo at which to stop
 * @param maxGames the most games to play, the pilot's included
 */
public record RatingSettings(
        String model,
        PlayerSetup player,
        List<Rung> rungs,
        @Nullable Double pilotStart,
        PlayerSetup firstOpponent,
        double target,
        int maxGames,
        OnExclusion onExclusion,
        OnRefusal onRefusal,
        Asking asking,
        Book book,
        long seed) {

    public static final double DEFAULT_TARGET = 100;

    /** A side can stay unbounded for ever, so a run always has a game limit. */
    public static final int DEFAULT_MAX_GAMES = 1000;

    public RatingSettings {
        if (!(target >= ConfidenceSequence.LEAST_TARGET_ELO) || Double.isInfinite(target)) {
            throw new BadInputException("--target must be at least " + ConfidenceSequence.LEAST_TARGET_ELO
                    + " Elo, since the interval may never get narrower; it is " + target);
        }
        if (maxGames < 2) {
            throw new BadInputException("--max-games must allow one pair of games, so at least 2, not " + maxGames);
        }
        if (pilotStart != null && maxGames < 2 * Pilot.PAIRS + 2) {
            throw new BadInputException("--max-games " + maxGames + " leaves no pair to count after the pilot's "
                    + 2 * Pilot.PAIRS + " games. Allow more, or name an opponent with --reference.");
        }
    }

    public int pilotPairs() {
        return pilotStart == null ? 0 : Pilot.PAIRS;
    }

    /** Whether a repeated opening would repeat its games, so that each is played once instead of drawn. */
    public boolean exhaustive() {
        return pilotStart == null && player.deterministic() && firstOpponent.deterministic();
    }

    /** About how many games the target takes: an even match needs some 52 pairs for ±100 Elo. */
    public int likelyGames() {
        double pairs = exhaustive() ? book.openings().size() : pilotPairs() + 52 * Math.pow(100 / target, 2);
        return 2 * Math.min(maxGames / 2, (int) Math.ceil(pairs));
    }
}
