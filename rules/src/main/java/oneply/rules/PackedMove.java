package oneply.rules;

/**
 * A move in an int, as a {@link Board} sees it. Bits 0-5 hold the origin, 6-11 the destination, and 12-14 the kind: a
 * promotion's kind is the ordinal of its {@link Role}.
 */
final class PackedMove {
    static final int BITS = 15;
    static final int NONE = 0;

    static final int PLAIN = 0;
    static final int TO_KNIGHT = 1;
    static final int TO_BISHOP = 2;
    static final int TO_ROOK = 3;
    static final int TO_QUEEN = 4;
    static final int DOUBLE_STEP = 5;
    static final int EN_PASSANT = 6;
    static final int CASTLE = 7;

    /** Room for the moves of any position: fifteen queens with 27 each, and the king's. */
    static final int MOST = 416;

    private PackedMove() {}

    static int of(int from, int to, int kind) {
        return from | to << 6 | kind << 12;
    }

    static int from(int move) {
        return move & 63;
    }

    static int to(int move) {
        return move >> 6 & 63;
    }

    static int kind(int move) {
        return move >> 12;
    }

    static Move unpack(int move, Color mover) {
        int flip = mover == Color.WHITE ? 0 : 56;
        int kind = kind(move);
        Role promotion = kind >= TO_KNIGHT && kind <= TO_QUEEN ? Role.at(kind) : null;
        return new Move(Square.at(from(move) ^ flip), Square.at(to(move) ^ flip), promotion);
    }
}
