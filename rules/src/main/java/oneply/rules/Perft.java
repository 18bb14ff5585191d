package oneply.rules;

import java.util.function.BiConsumer;

/** Counts the sequences of legal moves of one length: the usual check of a move generator. */
public final class Perft {
    /** Only a position with next to no moves could be counted this deep in a lifetime. */
    public static final int MAX_DEPTH = 20;

    private final Board[] boards;
    private final int[][] moves;

    private Perft(int depth) {
        boards = new Board[depth + 1];
        moves = new int[depth + 1][PackedMove.MOST];
        for (int i = 0; i <= depth; i++) {
            boards[i] = new Board();
        }
    }

    /** Walks the whole tree on this thread, with no table of transpositions. The last ply is counted, not played. */
    public static long count(Position position, int depth) {
        if (depth < 0 || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("the depth must be from 0 to " + MAX_DEPTH + ", not " + depth);
        }
        if (depth < 2) {
            return depth == 0 ? 1 : position.legalMoveCount();
        }
        return new Perft(depth).walk(position.board(), depth);
    }

    /** The same count, telling the share of each first move as soon as it is known. */
    public static long divide(Position position, int depth, BiConsumer<Move, Long> share) {
        if (depth < 1) {
            return count(position, depth);
        }
        long total = 0;
        for (Move move : position.legalMoves()) {
            long nodes = count(position.play(move), depth - 1);
            share.accept(move, nodes);
            total += nodes;
        }
        return total;
    }

    private long walk(Board board, int depth) {
        int[] list = moves[depth];
        Board next = boards[depth];
        int count = MoveGenerator.generate(board, list);
        long nodes = 0;
        for (int i = 0; i < count; i++) {
            next.play(board, list[i]);
            nodes += depth == 2 ? MoveGenerator.count(next) : walk(next, depth - 1);
        }
        return nodes;
    }
}
