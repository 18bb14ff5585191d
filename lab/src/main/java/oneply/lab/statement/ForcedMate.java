package oneply.lab.statement;

import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;

/** The search for one move's mate, where {@link MateSolver#label} would search them all. */
public final class ForcedMate {
    private static final ThreadLocal<MateSolver> SEARCH = ThreadLocal.withInitial(MateSolver::new);

    private ForcedMate() {}

    /** Whether the side to move can mate at once. */
    public static boolean inOne(Position position) {
        return SEARCH.get().fastestMate(position, 1).isPresent();
    }

    /** Whether a legal move forces mate within this many of the mover's moves, itself included. */
    public static boolean within(Position position, Move move, int moves) {
        Position after = position.play(move);
        if (moves == 1 || after.legalMoveCount() == 0) {
            return after.isCheckmate();
        }
        MateSolver search = SEARCH.get();
        for (Move reply : after.legalMoves()) {
            if (search.fastestMate(after.play(reply), moves - 1).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
