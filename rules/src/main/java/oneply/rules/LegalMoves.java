package oneply.rules;

import java.util.Arrays;
import java.util.List;

/** The legal moves of a position, sorted by UCI text, both as values and packed. Immutable. */
final class LegalMoves {
    private static final int PACKED = (1 << PackedMove.BITS) - 1;

    /** For each move, its {@link Move#uciRank()} above its packed form. */
    private final int[] keys;

    final List<Move> list;

    LegalMoves(Board board, Color turn) {
        keys = new int[MoveGenerator.count(board)];
        MoveGenerator.generate(board, keys);
        Move[] moves = new Move[keys.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] |= PackedMove.unpack(keys[i], turn).uciRank() << PackedMove.BITS;
        }
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            moves[i] = PackedMove.unpack(packed(i), turn);
        }
        list = List.of(moves);
    }

    int packed(int index) {
        return keys[index] & PACKED;
    }

    /** Negative if the move is not among these. */
    int indexOf(Move move) {
        int rank = move.uciRank();
        // No packed move is 0, so the search ends just before the move's own key.
        int index = -1 - Arrays.binarySearch(keys, rank << PackedMove.BITS);
        return index < keys.length && keys[index] >> PackedMove.BITS == rank ? index : -1;
    }
}
