package oneply.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Proves or refutes mate within a depth: some attack must beat every defence. No move is ever passed over on a guess,
 * so the order of moves changes only the work. Arrays are indexed by the attacker's moves left, and nothing is
 * allocated while searching.
 */
final class MateSearch {
    /** Below this horizon, too few positions repeat to repay the table's memory. */
    private static final int TABLE_HORIZON = 4;

    private final Board[] afterAttack;
    private final Board[] afterDefence;
    private final int[][] attacks;
    private final int[][] defences;
    /** The defence that last held. Most attacks change little, so it usually holds again. */
    private final int[] lastDefence;

    private @Nullable ProofTable keptTable;
    private @Nullable ProofTable table;
    private long nodes;
    private long limit;

    MateSearch(int deepest) {
        afterAttack = new Board[deepest + 1];
        afterDefence = new Board[deepest + 1];
        attacks = new int[deepest + 1][PackedMove.MOST];
        defences = new int[deepest + 1][PackedMove.MOST];
        lastDefence = new int[deepest + 1];
        for (int i = 0; i <= deepest; i++) {
            afterAttack[i] = new Board();
            afterDefence[i] = new Board();
        }
    }

    /** Forgets all earlier searches, so that the work done depends on nothing but what is asked from now on. */
    void begin(int horizon, long nodeLimit) {
        nodes = 0;
        limit = nodeLimit;
        Arrays.fill(lastDefence, PackedMove.NONE);
        table = null;
        if (horizon >= TABLE_HORIZON) {
            keptTable = keptTable == null ? new ProofTable() : keptTable;
            keptTable.clear();
            table = keptTable;
        }
    }

    void liftLimit() {
        limit = Long.MAX_VALUE;
    }

    long nodes() {
        return nodes;
    }

    /** Once this is true, every answer since {@link #begin} is void. */
    boolean gaveUp() {
        return nodes > limit;
    }

    /** Whether the side to move forces mate with at most {@code depth} moves. */
    boolean canMate(Board board, int depth) {
        if (depth == 1) {
            return matesAtOnce(board);
        }
        ProofTable known = table;
        if (known == null) {
            return anyAttackWins(board, depth);
        }
        int verdict = known.verdict(board, depth);
        if (verdict != ProofTable.UNKNOWN) {
            return verdict == ProofTable.MATES;
        }
        boolean mates = anyAttackWins(board, depth);
        known.record(board, depth, mates);
        return mates;
    }

    /** Whether the side to move is mated, or will be by at most {@code depth} more moves of the attacker. */
    boolean isLost(Board board, int depth) {
        return switch (depth) {
            case 0 -> MoveGenerator.isCheckmate(board);
            case 1 -> everyDefenceAllowsMate(board);
            default -> everyDefenceLoses(board, depth);
        };
    }

    private boolean everyDefenceAllowsMate(Board board) {
        int tried = lastDefenceIfLegal(board, 1);
        if (tried != PackedMove.NONE && !matesAtOnce(visit(afterDefence[1], board, tried))) {
            return false;
        }
        int[] moves = defences[1];
        int count = MoveGenerator.generate(board, moves);
        for (int i = 0; i < count; i++) {
            if (moves[i] != tried && !matesAtOnce(visit(afterDefence[1], board, moves[i]))) {
                lastDefence[1] = moves[i];
                return false;
            }
        }
        return count > 0 || board.checkers != 0;
    }

    /** A counter-check leaves few attacks to refute. It and the last defence mostly spare the ranking of the rest. */
    private boolean everyDefenceLoses(Board board, int depth) {
        int[] moves = defences[depth];
        Board after = afterDefence[depth];
        int checks = CheckGenerator.generate(board, moves);
        for (int i = 0; i < checks; i++) {
            if (visit(after, board, moves[i]).checkers != 0 && !canMate(after, depth)) {
                return false;
            }
        }
        int tried = lastDefenceIfLegal(board, depth);
        if (tried != PackedMove.NONE && visit(after, board, tried).checkers == 0 && !canMate(after, depth)) {
            return false;
        }
        int count = MoveGenerator.generate(board, moves);
        rankByReplies(board, moves, count, after);
        for (int i = 0; i < count; i++) {
            int move = takeBest(moves, i, count);
            if (move != tried && visit(after, board, move).checkers == 0 && !canMate(after, depth)) {
                lastDefence[depth] = move;
                return false;
            }
        }
        return count > 0 || board.checkers != 0;
    }

    private int lastDefenceIfLegal(Board board, int depth) {
        return Reach.allowsPlainMove(board, lastDefence[depth]) ? lastDefence[depth] : PackedMove.NONE;
    }

    private boolean matesAtOnce(Board board) {
        int[] moves = attacks[1];
        int count = CheckGenerator.generate(board, moves);
        for (int i = 0; i < count; i++) {
            if (MoveGenerator.isCheckmate(visit(afterAttack[1], board, moves[i]))) {
                return true;
            }
        }
        return false;
    }

    /** Tries checks first, since they leave the fewest defences to refute. */
    private boolean anyAttackWins(Board board, int depth) {
        int[] moves = attacks[depth];
        int count = CheckGenerator.generate(board, moves);
        if (anyWins(board, count, depth, true)) {
            return true;
        }
        return anyWins(board, MoveGenerator.generate(board, moves), depth, false);
    }

    private boolean anyWins(Board board, int count, int depth, boolean checks) {
        int[] moves = attacks[depth];
        for (int i = 0; i < count && !gaveUp(); i++) {
            Board after = visit(afterAttack[depth], board, moves[i]);
            if ((after.checkers != 0) == checks && isLost(after, depth - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Puts in the bits above each defence the number of attacks that it leaves. */
    private void rankByReplies(Board board, int[] moves, int count, Board scratch) {
        for (int i = 0; i < count; i++) {
            moves[i] |= MoveGenerator.count(visit(scratch, board, moves[i])) << PackedMove.BITS;
        }
    }

    /** Removes the cheapest of the ranked moves from {@code from} on, and returns it without its rank. */
    private static int takeBest(int[] moves, int from, int count) {
        int best = from;
        for (int i = from + 1; i < count; i++) {
            best = moves[i] < moves[best] ? i : best;
        }
        int move = moves[best];
        moves[best] = moves[from];
        return move & ((1 << PackedMove.BITS) - 1);
    }

    private Board visit(Board into, Board before, int move) {
        nodes++;
        return into.play(before, move);
    }
}
