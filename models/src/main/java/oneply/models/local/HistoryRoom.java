package oneply.models.local;

import oneply.inference.Architecture;
import org.jspecify.annotations.Nullable;

/** How much of a game's history fits a window beside the board and a full list of options. */
final class HistoryRoom {
    /** A long move and half of a move number, if nearly every character is a token. */
    private static final int PLY_TOKENS = 8;

    private static final int BOARD_TOKENS = 448;
    private static final int LONGEST_GAME = 1_000;

    private HistoryRoom() {}

    /** Null if any game fits. */
    static @Nullable Integer plies(Architecture architecture, int windowTokens) {
        int questionTokens = switch (architecture) {
            case LAYA -> 256;
            case VEGA -> 900;
            case LANGUAGE -> 1_200;
        };
        int plies = Math.max(0, windowTokens - questionTokens - BOARD_TOKENS) / PLY_TOKENS;
        return plies >= LONGEST_GAME ? null : plies;
    }
}
