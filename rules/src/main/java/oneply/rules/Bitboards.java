package oneply.rules;

/** Sets of squares as 64 bits, a1 lowest, and the squares that pieces attack. */
final class Bitboards {
    static final long FILE_A = 0x0101010101010101L;
    static final long FILE_H = FILE_A << 7;
    static final long RANK_1 = 0xFFL;
    static final long RANK_3 = RANK_1 << 16;
    static final long RANK_8 = RANK_1 << 56;
    static final long DARK = 0xAA55AA55AA55AA55L;

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] FILE = new long[64];
    private static final long[] DIAGONAL = new long[64];
    private static final long[] ANTIDIAGONAL = new long[64];
    private static final long[] BISHOP_RAYS = new long[64];
    private static final long[] ROOK_RAYS = new long[64];
    private static final long[] BETWEEN = new long[64 * 64];
    /** A rook's reach along the first rank, by the six inner occupancy bits and its file. */
    private static final long[] ALONG_RANK = new long[64 * 8];

    static {
        for (int square = 0; square < 64; square++) {
            long bit = 1L << square;
            long beside = east(bit) | west(bit);
            KING[square] = beside | (beside | bit) << 8 | (beside | bit) >>> 8;
            KNIGHT[square] = knightSpread(bit);
            FILE[square] = traceLine(square, 0, 1);
            DIAGONAL[square] = traceLine(square, 1, 1);
            ANTIDIAGONAL[square] = traceLine(square, 1, -1);
            BISHOP_RAYS[square] = DIAGONAL[square] | ANTIDIAGONAL[square];
            ROOK_RAYS[square] = FILE[square] | traceLine(square, 1, 0);
        }
        for (int index = 0; index < ALONG_RANK.length; index++) {
            int occupied = (index >> 3) << 1;
            for (int file = 0; file < 8; file++) {
                if (file != (index & 7) && (between(index & 7, file) & occupied) == 0) {
                    ALONG_RANK[index] |= 1L << file;
                }
            }
        }
    }

    private Bitboards() {}

    /** The other squares on a line through {@code square}; fills in {@link #BETWEEN} on the way. */
    private static long traceLine(int square, int fileStep, int rankStep) {
        long line = 0;
        for (int sign = -1; sign <= 1; sign += 2) {
            long ray = 0;
            int file = (square & 7) + sign * fileStep;
            int rank = (square >> 3) + sign * rankStep;
            for (; ((file | rank) & ~7) == 0; file += sign * fileStep, rank += sign * rankStep) {
                BETWEEN[square << 6 | rank << 3 | file] = ray;
                ray |= 1L << (rank << 3 | file);
            }
            line |= ray;
        }
        return line;
    }

    static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    static boolean several(long squares) {
        return (squares & (squares - 1)) != 0;
    }

    static long east(long squares) {
        return (squares & ~FILE_H) << 1;
    }

    static long west(long squares) {
        return (squares & ~FILE_A) >>> 1;
    }

    /** What pawns that move up the board attack. */
    static long pawnsUp(long pawns) {
        return (east(pawns) | west(pawns)) << 8;
    }

    static long pawnsDown(long pawns) {
        return (east(pawns) | west(pawns)) >>> 8;
    }

    /** What any of these knights attacks. */
    static long knightSpread(long knights) {
        long one = east(knights) | west(knights);
        long two = east(east(knights)) | west(west(knights));
        return one << 16 | one >>> 16 | two << 8 | two >>> 8;
    }

    // Masking each index lets the compiler drop its bounds check.

    static long knight(int square) {
        return KNIGHT[square & 63];
    }

    static long king(int square) {
        return KING[square & 63];
    }

    /** A bishop's reach on an empty board. */
    static long bishopRays(int square) {
        return BISHOP_RAYS[square & 63];
    }

    static long rookRays(int square) {
        return ROOK_RAYS[square & 63];
    }

    /** The squares strictly between two on a line; none if they share no line. */
    static long between(int from, int to) {
        return BETWEEN[(from << 6 | to) & 4095];
    }

    static long bishop(int square, long occupied) {
        return slide(square, occupied, DIAGONAL[square & 63]) | slide(square, occupied, ANTIDIAGONAL[square & 63]);
    }

    static long rook(int square, long occupied) {
        int rankStart = square & 56;
        int inner = (int) (occupied >>> rankStart) & 126;
        return slide(square, occupied, FILE[square & 63]) | ALONG_RANK[(inner << 2 | (square & 7)) & 511] << rankStart;
    }

    /** "Hyperbola quintessence": a subtraction borrows up to the first blocker, and a byte swap turns the line over. */
    private static long slide(int square, long occupied, long line) {
        long blockers = occupied & line;
        long up = blockers - (1L << square);
        long down = Long.reverseBytes(Long.reverseBytes(blockers) - (1L << (square ^ 56)));
        return (up ^ down) & line;
    }
}
