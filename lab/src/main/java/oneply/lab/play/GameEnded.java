package oneply.lab.play;

import java.util.Map;
import oneply.lab.run.Event;
import oneply.rules.Color;
import oneply.rules.Ending;
import org.jspecify.annotations.Nullable;

/**
 * A game is over for good.
 *
 * @param result as in PGN; {@code *} exactly when it is excluded
 * @param ending null unless the rules ended it
 * @param forfeit the refusal that lost it, where that was declared to lose
 * @param shallowMoves engine moves whose search was too short for their strength
 * @param narrowedMoves model moves for which its window left fewer options than its cap allows
 * @param fingerprint equal for two games with the same moves
 * @param versions the version that answered, by model
 */
public record GameEnded(
        long unit,
        String result,
        @Nullable Ending ending,
        @Nullable Exclusion exclusion,
        @Nullable String forfeit,
        int plies,
        int shallowMoves,
        int narrowedMoves,
        String fingerprint,
        Map<String, String> versions)
        implements Event {

    public static final String NO_RESULT = "*";

    /** 0, 1 or 2 for this side, or {@code otherwise} if there is no result. */
    public static int halfPoints(String result, Color side, int otherwise) {
        return switch (result) {
            case "1-0" -> side == Color.WHITE ? 2 : 0;
            case "0-1" -> side == Color.BLACK ? 2 : 0;
            case "1/2-1/2" -> 1;
            default -> otherwise;
        };
    }
}
