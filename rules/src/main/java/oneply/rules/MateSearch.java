package oneply.rules;

/** The proof of mate. */
final class MateSearch {
    private final Board[] afterAttack;
    private final Board[] afterDefence;
    private final int[][] attacks;
    private final int[][] defences;
    private long nodes;
    private long limit;

    MateSearch(int deepest) {
        afterAttack = new Board[deepest + 1];
        afterDefence = new Board[deepest + 1];
        attacks = new int[deepest + 1][PackedMove.MOST];
        defences = new int[deepest + 1][PackedMove.MOST];
        for (int i = 0; i <= deepest; i++) {
            afterAttack[i] = new Board();
            afterDefence[i] = new Board();
        }
    }

    void begin(long nodeLimit) {
        nodes = 0;
        limit = nodeLimit;
    }

    void liftLimit() {
        limit = Long.MAX_VALUE;
    }

    long nodes() {
        return nodes;
    }

    boolean gaveUp() {
        return nodes > limit;
    }

    boolean canMate(Board board, int depth) {
        int count = MoveGenerator.generate(board, attacks[depth]);
        for (int i = 0; i < count && !gaveUp(); i++) {
            nodes++;
            if (isLost(afterAttack[depth].play(board, attacks[depth][i]), depth - 1)) {
                return true;
            }
        }
        return false;
    }

    boolean isLost(Board board, int depth) {
        if (depth == 0) {
            return MoveGenerator.isCheckmate(board);
        }
        int count = MoveGenerator.generate(board, defences[depth]);
        for (int i = 0; i < count; i++) {
            nodes++;
            if (!canMate(afterDefence[depth].play(board, defences[depth][i]), depth)) {
                return false;
            }
        }
        return count > 0 || board.checkers != 0;
    }
}
