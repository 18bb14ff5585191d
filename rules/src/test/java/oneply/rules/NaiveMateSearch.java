package oneply.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The definition of a mate's depth, word for word: no ordering, no table, no shortcut for the last move. */
final class NaiveMateSearch {
    private NaiveMateSearch() {}

    static @Nullable Integer mateIn(Position position, Move move, int horizon) {
        for (int depth = 1; depth <= horizon; depth++) {
            if (forcesMate(position, move, depth)) {
                return depth;
            }
        }
        return null;
    }

    private static boolean forcesMate(Position position, Move move, int depth) {
        Position after = position.play(move);
        if (after.legalMoveCount() == 0) {
            return after.inCheck();
        }
        return depth > 1 && after.legalMoves().stream().allMatch(reply -> allowsMate(after.play(reply), depth - 1));
    }

    private static boolean allowsMate(Position position, int depth) {
        List<Move> moves = position.legalMoves();
        return moves.stream().anyMatch(move -> forcesMate(position, move, depth));
    }
}
