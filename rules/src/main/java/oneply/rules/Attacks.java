package oneply.rules;

/** The squares that pieces attack. A square is its {@link Square#ordinal()}, and a set has that bit for each. */
public final class Attacks {
    private Attacks() {}

    /** What a piece attacks from a square, up to and including the first occupied one in each direction. */
    public static long of(Color color, Role role, int square, long occupied) {
        return switch (role) {
            case PAWN -> color == Color.WHITE ? Bitboards.pawnsUp(1L << square) : Bitboards.pawnsDown(1L << square);
            case KNIGHT -> Bitboards.knight(square);
            case BISHOP -> Bitboards.bishop(square, occupied);
            case ROOK -> Bitboards.rook(square, occupied);
            case QUEEN -> Bitboards.bishop(square, occupied) | Bitboards.rook(square, occupied);
            case KING -> Bitboards.king(square);
        };
    }

    /** The squares strictly between two on a line; none if they share no line. */
    public static long between(int from, int to) {
        return Bitboards.between(from, to);
    }
}
