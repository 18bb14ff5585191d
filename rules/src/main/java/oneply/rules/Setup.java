package oneply.rules;

import static oneply.rules.Bitboards.RANK_1;
import static oneply.rules.Bitboards.RANK_8;
import static oneply.rules.Bitboards.first;

import org.jspecify.annotations.Nullable;

/** Pieces and rights as someone wrote them down, which become a {@link Position} only if the rules allow. */
final class Setup {
    /** From White's side. */
    private final Board board = new Board();

    private long kings;

    void put(Piece piece, Square square) {
        long bit = 1L << square.ordinal();
        board.place(piece.role(), bit);
        board.ours |= piece.color() == Color.WHITE ? bit : 0;
        board.theirs |= piece.color() == Color.BLACK ? bit : 0;
        kings |= piece.role() == Role.KING ? bit : 0;
    }

    /** Grants a castling right, once the pieces are placed. */
    void allowCastling(Color color, boolean kingside) {
        int rank = color == Color.WHITE ? 0 : 7;
        Square king = Square.of(Board.KING_HOME, rank);
        Square rook = Square.of(kingside ? 7 : 0, rank);
        long rooks = board.straight & ~board.diagonal;
        checkArmy(color);
        if ((((kings & army(color)) >>> king.ordinal()) & ((rooks & army(color)) >>> rook.ordinal()) & 1) == 0) {
            throw new ChessInputException(color.title() + " has the right to castle "
                    + (kingside ? "kingside" : "queenside") + ", which needs its king on " + king + " and a rook on "
                    + rook);
        }
        board.castling |= 1L << rook.ordinal();
    }

    Position toPosition(Color turn, @Nullable Square enPassant, int halfmoveClock, int fullmoveNumber) {
        checkArmy(Color.WHITE);
        checkArmy(Color.BLACK);
        long strayPawns = board.pawns & (RANK_1 | RANK_8);
        if (strayPawns != 0) {
            throw new ChessInputException("a pawn stands on " + Square.at(first(strayPawns)) + ", on the "
                    + (first(strayPawns) < 8 ? "first" : "last") + " rank");
        }
        board.ourKing = first(kings & board.ours);
        board.theirKing = first(kings & board.theirs);
        if ((Bitboards.king(board.ourKing) & kings) != 0) {
            throw new ChessInputException("the kings stand next to each other");
        }
        board.findChecksAndPins();
        Board turned = board.turnedOver();
        Board mover = turn == Color.WHITE ? board : turned;
        if ((turn == Color.WHITE ? turned : board).checkers != 0) {
            throw new ChessInputException(turn.opposite().title() + " is in check but is not the side to move");
        }
        if (Long.bitCount(mover.checkers) > 2) {
            throw new ChessInputException(turn.title() + " is in check from more than two pieces");
        }
        if (enPassant != null) {
            mover.enPassant = skippedSquare(mover, turn, enPassant);
        }
        return new Position(mover, turn, halfmoveClock, fullmoveNumber);
    }

    private long army(Color color) {
        return color == Color.WHITE ? board.ours : board.theirs;
    }

    private void checkArmy(Color color) {
        int kingCount = Long.bitCount(kings & army(color));
        int pawns = Long.bitCount(board.pawns & army(color));
        int pieces = Long.bitCount(army(color));
        if (kingCount != 1) {
            throw new ChessInputException(
                    color.title() + (kingCount == 0 ? " has no king" : " has " + kingCount + " kings"));
        } else if (pawns > 8) {
            throw new ChessInputException(color.title() + " has " + pawns + " pawns, and 8 is the most");
        } else if (pieces > 16) {
            throw new ChessInputException(color.title() + " has " + pieces + " pieces, and 16 is the most");
        }
    }

    private static long skippedSquare(Board mover, Color turn, Square enPassant) {
        Square seen = turn == Color.WHITE ? enPassant : enPassant.mirrored();
        long bit = 1L << seen.ordinal();
        boolean pawnBeyond = (mover.pawns & mover.theirs & bit >>> 8) != 0;
        if (seen.rank() != 5 || !pawnBeyond || (mover.occupied() & (bit | bit << 8)) != 0) {
            throw new ChessInputException("the en passant square is " + enPassant + ", but no pawn of "
                    + turn.opposite().title() + " can just have passed it");
        }
        return bit;
    }
}
