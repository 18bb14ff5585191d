package oneply.lab.rating;

import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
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

        @Setting(
                label = "Stop at ± Elo",
                placeholder = "ELO",
                help = "Stop once the interval reaches about this far on each side.",
                byDefault = "" + (int) RatingSettings.DEFAULT_TARGET,
                min = ConfidenceSequence.LEAST_TARGET_ELO,
                why = "the interval may never get narrower")
        double target,

        @Setting(
                label = "Most games",
                placeholder = "G",
                help = "The most games, the pilot's " + 2 * Pilot.PAIRS + " included.",
                byDefault = "" + RatingSettings.DEFAULT_MAX_GAMES,
                min = 2,
                why = "games are played in pairs")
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
        Settings.check(RatingSettings.class, "target", target);
        Settings.check(RatingSettings.class, "maxGames", maxGames);
        if (pilotStart != null && maxGames < 2 * Pilot.PAIRS + 2) {
            throw BadInputException.inSetting(
                    "max_games",
                    "of " + maxGames + " leaves no pair to count after the pilot's " + 2 * Pilot.PAIRS
                            + " games. Allow more, or name an opponent with --reference.",
                    "reference");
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
