package oneply.rules;

import static oneply.rules.ChessInputException.quote;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal position with its clocks. Immutable and safe to share between threads. Every method that takes a move throws
 * {@link ChessInputException} if the move is not legal here.
 */
public final class Position {
    private static final Position START = Fen.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

    /** The most moves that one piece can have: a queen in the centre. */
    private static final int MOST_FOR_ONE_PIECE = 27;

    private final Board board;
    private final Color turn;
    private final int halfmoveClock;
    private final int fullmoveNumber;

    /** Made on first use. Threads may race to set it, which is harmless since it is immutable. */
    private @Nullable LegalMoves legalMoves;

    /** Takes over the board, which nobody may change afterwards. */
    Position(Board board, Color turn, int halfmoveClock, int fullmoveNumber) {
        if (board.enPassant != 0 && Reach.enPassantCapturers(board) == 0) {
            board.enPassant = 0;
        }
        this.board = board;
        this.turn = turn;
        this.halfmoveClock = halfmoveClock;
        this.fullmoveNumber = fullmoveNumber;
    }

    public static Position start() {
        return START;
    }

    public Color turn() {
        return turn;
    }

    /** Plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    public int fullmoveNumber() {
        return fullmoveNumber;
    }

    public Optional<Piece> pieceAt(Square square) {
        int index = index(square);
        Role role = board.roleAt(index);
        if (role == null) {
            return Optional.empty();
        }
        return Optional.of(new Piece((board.ours >>> index & 1) != 0 ? turn : turn.opposite(), role));
    }

    /** Where the pieces of this colour and role stand, as a set of squares for {@link Attacks}. */
    public long squares(Color color, Role role) {
        long ofRole = switch (role) {
            case PAWN -> board.pawns;
            case KNIGHT -> board.knights;
            case BISHOP -> board.diagonal & ~board.straight;
            case ROOK -> board.straight & ~board.diagonal;
            case QUEEN -> board.diagonal & board.straight;
            case KING -> 1L << board.ourKing | 1L << board.theirKing;
        };
        long squares = ofRole & (color == turn ? board.ours : board.theirs);
        return turn == Color.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** Whether the right remains, even if castling is not possible on this move. */
    public boolean canCastleKingside(Color color) {
        return (board.castling >>> index(color == Color.WHITE ? Square.H1 : Square.H8) & 1) != 0;
    }

    /** Whether the right remains, even if castling is not possible on this move. */
    public boolean canCastleQueenside(Color color) {
        return (board.castling >>> index(color == Color.WHITE ? Square.A1 : Square.A8) & 1) != 0;
    }

    /** Where a pawn would land by taking en passant, only when that capture is legal. */
    public Optional<Square> enPassant() {
        return board.enPassant == 0 ? Optional.empty() : Optional.of(square(Bitboards.first(board.enPassant)));
    }

    /** Every legal move, sorted by UCI text. */
    public List<Move> legalMoves() {
        return moves().list;
    }

    LegalMoves moves() {
        LegalMoves known = legalMoves;
        if (known == null) {
            known = new LegalMoves(board, turn);
            legalMoves = known;
        }
        return known;
    }

    public int legalMoveCount() {
        return MoveGenerator.count(board);
    }

    public boolean isLegal(Move move) {
        return find(move) != PackedMove.NONE;
    }

    /** The legal move that this UCI text names, such as {@code e2e4} or {@code a7a8q}. */
    public Move parseUci(String text) {
        Square from = Square.named(text, 0);
        Square to = Square.named(text, 2);
        Role promotion = text.length() == 5 ? Role.ofLetter(text.charAt(4)) : null;
        if (from == null || to == null || text.length() != (promotion == null ? 4 : 5)) {
            throw new ChessInputException(quote(text) + " is not a UCI move such as e2e4 or a7a8q");
        }
        return PackedMove.unpack(pack(new Move(from, to, promotion)), turn);
    }

    public Position play(Move move) {
        int packed = pack(move);
        long pawnMoves = board.pawns >>> PackedMove.from(packed) & 1;
        long captures = board.theirs >>> PackedMove.to(packed) & 1;
        return new Position(
                new Board().play(board, packed),
                turn.opposite(),
                (pawnMoves | captures) != 0 ? 0 : halfmoveClock + 1,
                turn == Color.BLACK ? fullmoveNumber + 1 : fullmoveNumber);
    }

    public boolean inCheck() {
        return board.checkers != 0;
    }

    public boolean isCheckmate() {
        return MoveGenerator.isCheckmate(board);
    }

    public boolean givesCheck(Move move) {
        return new Board().play(board, pack(move)).checkers != 0;
    }

    /** What the move takes, en passant included. */
    public Optional<Role> captured(Move move) {
        return isEnPassant(move) ? Optional.of(Role.PAWN) : Optional.ofNullable(board.roleAt(index(move.to())));
    }

    public boolean isCastle(Move move) {
        return PackedMove.kind(pack(move)) == PackedMove.CASTLE;
    }

    public boolean isEnPassant(Move move) {
        return PackedMove.kind(pack(move)) == PackedMove.EN_PASSANT;
    }

    /** The same problem for the other side: colours swapped and ranks flipped. */
    public Position mirrored() {
        return new Position(board, turn.opposite(), halfmoveClock, fullmoveNumber);
    }

    /**
     * This position with one piece put on a free square, wherever the piece could move. It loses its castling rights,
     * and no capture en passant remains. Empty if there is no such piece or square, or the result is illegal.
     */
    public Optional<Position> shifted(Square from, Square to) {
        return Optional.ofNullable(board.shifted(index(from), index(to)))
                .map(shifted -> new Position(shifted, turn, halfmoveClock, fullmoveNumber));
    }

    /** The first four FEN fields, which are equal just when two positions count as the same for repetition. */
    public String key() {
        return Fen.key(this).toString();
    }

    boolean repeats(Position other) {
        return turn == other.turn && board.sameAs(other.board);
    }

    /** For reading only. */
    Board board() {
        return board;
    }

    /** A square's place on {@link #board()}. */
    int index(Square square) {
        return turn == Color.WHITE ? square.ordinal() : square.ordinal() ^ 56;
    }

    Square square(int index) {
        return Square.at(turn == Color.WHITE ? index : index ^ 56);
    }

    int pack(Move move) {
        int packed = find(move);
        if (packed == PackedMove.NONE) {
            throw new ChessInputException(move.uci() + " is not a legal move in " + this);
        }
        return packed;
    }

    private int find(Move move) {
        LegalMoves known = legalMoves;
        if (known != null) {
            int index = known.indexOf(move);
            return index < 0 ? PackedMove.NONE : known.packed(index);
        }
        int[] candidates = new int[MOST_FOR_ONE_PIECE];
        int count = MoveGenerator.generate(board, 1L << index(move.from()), candidates);
        int to = index(move.to());
        for (int i = 0; i < count; i++) {
            if (PackedMove.to(candidates[i]) == to
                    && PackedMove.unpack(candidates[i], turn).equals(move)) {
                return candidates[i];
            }
        }
        return PackedMove.NONE;
    }

    /** Equal positions have the same FEN, clocks included. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && repeats(that)
                && halfmoveClock == that.halfmoveClock
                && fullmoveNumber == that.fullmoveNumber;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((board.ours * 31 + board.theirs) * 31 + board.pawns) + turn.ordinal();
    }

    /** The FEN. */
    @Override
    public String toString() {
        return Fen.write(this);
    }
}
