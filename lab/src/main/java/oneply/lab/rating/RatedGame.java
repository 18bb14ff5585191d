package oneply.lab.rating;

import oneply.lab.play.Exclusion;
import oneply.rules.Color;
import oneply.rules.Ending;
import org.jspecify.annotations.Nullable;

/**
 * One game of a rating run, and what became of it.
 *
 * @param pair counts from 1, the pilot's pairs included
 * @param side the rated player's
 * @param plies null while the game is being played
 */
public record RatedGame(
        long unit,
        long pair,
        Color side,
        String opponent,
        String opening,
        Use use,
        String result,
        @Nullable Ending ending,
        @Nullable Exclusion exclusion,
        @Nullable String forfeit,
        @Nullable Integer plies) {

    /** Whether only a stop by hand keeps it from its result. */
    public boolean paused() {
        return exclusion != null && exclusion.kind() == Exclusion.Kind.STOPPED;
    }

    /** The part that a game plays in the rating. */
    public enum Use {
        PILOT,
        /** In the counts; an excluded game is there as a loss in one set of counts and a win in the other. */
        COUNTED,
        /** Past the unbroken prefix of finished pairs. */
        UNUSED
    }
}
