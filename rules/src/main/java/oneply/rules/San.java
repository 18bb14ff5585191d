package oneply.rules;

import static oneply.rules.Bitboards.first;

/** Standard Algebraic Notation. Every method throws {@link ChessInputException} for a move that is not legal. */
public final class San {
    private San() {}

    public static BareSan bare(Position position, Move move) {
        return new BareSan(unmarked(position, move, position.pack(move)).toString());
    }

    public static MarkedSan marked(Position position, Move move) {
        int packed = position.pack(move);
        StringBuilder san = unmarked(position, move, packed);
        Board after = new Board().play(position.board(), packed);
        if (after.checkers != 0) {
            san.append(MoveGenerator.isCheckmate(after) ? '#' : '+');
        }
        return new MarkedSan(san.toString());
    }

    /**
     * The one legal move that the text names. Besides strict SAN this reads {@code 0-0}, {@code e8Q}, {@code Ng1-f3},
     * figurines and UCI text. Check marks and annotations such as {@code !?} are ignored.
     */
    public static Move parse(Position position, String text) {
        return MovePattern.read(position, text).onlyMatch(position, text);
    }

    private static StringBuilder unmarked(Position position, Move move, int packed) {
        StringBuilder san = new StringBuilder(8);
        if (PackedMove.kind(packed) == PackedMove.CASTLE) {
            return san.append(move.to().file() > move.from().file() ? "O-O" : "O-O-O");
        }
        Role role = position.board().roleAt(PackedMove.from(packed));
        if (role != null && role != Role.PAWN) {
            san.append(role.letter());
            appendOrigin(position, move, role, san);
            san.append(position.board().roleAt(PackedMove.to(packed)) != null ? "x" : "");
        } else if (move.from().file() != move.to().file()) {
            san.append(move.from().toString().charAt(0)).append('x');
        }
        san.append(move.to().toString());
        Role promotion = move.promotion();
        return promotion == null ? san : san.append('=').append(promotion.letter());
    }

    /** Adds as much of the origin as tells this piece from others of its kind that could go to the same square. */
    private static void appendOrigin(Position position, Move move, Role role, StringBuilder san) {
        Board board = position.board();
        int to = position.index(move.to());
        boolean rival = false;
        boolean rivalOnFile = false;
        boolean rivalOnRank = false;
        long inLine = Bitboards.knight(to) | Bitboards.bishopRays(to) | Bitboards.rookRays(to);
        for (long rest = inLine & board.ours & ~board.pawns; rest != 0; rest &= rest - 1) {
            Square other = position.square(first(rest));
            if (other != move.from()
                    && board.roleAt(first(rest)) == role
                    && position.isLegal(new Move(other, move.to()))) {
                rival = true;
                rivalOnFile |= other.file() == move.from().file();
                rivalOnRank |= other.rank() == move.from().rank();
            }
        }
        if (rival && (!rivalOnFile || rivalOnRank)) {
            san.append(move.from().toString().charAt(0));
        }
        if (rivalOnFile) {
            san.append(move.from().toString().charAt(1));
        }
    }
}
