package oneply.rules;

import static oneply.rules.Bitboards.between;
import static oneply.rules.Bitboards.bishop;
import static oneply.rules.Bitboards.bishopRays;
import static oneply.rules.Bitboards.first;
import static oneply.rules.Bitboards.king;
import static oneply.rules.Bitboards.knight;
import static oneply.rules.Bitboards.pawnsUp;
import static oneply.rules.Bitboards.rook;
import static oneply.rules.Bitboards.rookRays;
import static oneply.rules.Bitboards.several;

import org.jspecify.annotations.Nullable;

/**
 * The pieces as the side to move sees them: ours always play up the board, and every move turns it over. So nothing
 * here knows about colour. A search keeps one board for each ply and overwrites it.
 */
final class Board {
    static final long QUEENSIDE_ROOK = 1L;
    static final long KINGSIDE_ROOK = 1L << 7;
    static final int KING_HOME = 4;

    long ours;
    long theirs;
    long pawns;
    long knights;
    /** Bishops and queens. */
    long diagonal;
    /** Rooks and queens. */
    long straight;

    int ourKing;
    int theirKing;
    /** The rooks that may still castle. */
    long castling;
    /** The square that their pawn has just skipped, if one of ours stands ready to take it, legally or not. */
    long enPassant;

    // The rest follows from the above, by findChecksAndPins.

    long checkers;
    /** Where a piece other than the king may land: anywhere but on our own, or only where it ends a check. */
    long targets;
    /** The diagonals from our king up to and including each piece that pins one of ours. */
    long diagonalPins;

    long straightPins;

    /** Becomes the position after a legal move in {@code before}, and returns itself. */
    Board play(Board before, int move) {
        movePieces(before, move);
        findChecksAndPins();
        return this;
    }

    private void movePieces(Board before, int move) {
        int from = PackedMove.from(move);
        int to = PackedMove.to(move);
        long touched = 1L << from | 1L << to;
        ours = Long.reverseBytes(before.theirs & ~touched);
        theirs = Long.reverseBytes(before.ours ^ touched);
        pawns = carry(before.pawns, from, to, touched);
        knights = carry(before.knights, from, to, touched);
        diagonal = carry(before.diagonal, from, to, touched);
        straight = carry(before.straight, from, to, touched);
        boolean kingMoves = from == before.ourKing;
        ourKing = before.theirKing ^ 56;
        theirKing = (kingMoves ? to : before.ourKing) ^ 56;
        castling = Long.reverseBytes(before.castling & ~(kingMoves ? touched | Bitboards.RANK_1 : touched));
        enPassant = 0;
        if (PackedMove.kind(move) != PackedMove.PLAIN) {
            finishSpecial(PackedMove.kind(move), 1L << (to ^ 56));
        }
    }

    /** One kind of piece after a move, turned over. It has no branch, since which piece moves is unpredictable. */
    private static long carry(long pieces, int from, int to, long touched) {
        return Long.reverseBytes((pieces & ~touched) | (pieces >>> from & 1) << to);
    }

    /** Completes a move on the board already turned over, so the mover's pieces are theirs. */
    private void finishSpecial(int kind, long landed) {
        if (kind == PackedMove.DOUBLE_STEP) {
            enPassant = landed << 8 & pawnsUp(pawns & ours);
        } else if (kind == PackedMove.EN_PASSANT) {
            pawns ^= landed << 8;
            ours ^= landed << 8;
        } else if (kind == PackedMove.CASTLE) {
            long rookHop = (theirKing & 7) > KING_HOME ? landed << 1 | landed >>> 1 : landed >>> 2 | landed << 1;
            straight ^= rookHop;
            theirs ^= rookHop;
        } else {
            pawns ^= landed;
            place(Role.at(kind), landed);
        }
    }

    /** Marks a square as holding this kind of piece. Kings are kept apart, by their squares. */
    void place(Role role, long square) {
        pawns |= role == Role.PAWN ? square : 0;
        knights |= role == Role.KNIGHT ? square : 0;
        diagonal |= role == Role.BISHOP || role == Role.QUEEN ? square : 0;
        straight |= role == Role.ROOK || role == Role.QUEEN ? square : 0;
    }

    void findChecksAndPins() {
        checkers = ((knight(ourKing) & knights) | (pawnsUp(1L << ourKing) & pawns)) & theirs;
        diagonalPins = traceSliders(bishopRays(ourKing) & diagonal & theirs);
        straightPins = traceSliders(rookRays(ourKing) & straight & theirs);
        if (checkers == 0) {
            targets = ~ours;
        } else {
            targets = several(checkers) ? 0 : checkers | between(ourKing, first(checkers));
        }
    }

    /** Of their sliders in line with our king, notes those that check and returns the lines of those that pin. */
    private long traceSliders(long sliders) {
        long pins = 0;
        for (; sliders != 0; sliders &= sliders - 1) {
            long path = between(ourKing, first(sliders));
            long blockers = path & (ours | theirs);
            if (blockers == 0) {
                checkers |= sliders & -sliders;
            } else if (!several(blockers) && (blockers & ours) != 0) {
                pins |= path | (sliders & -sliders);
            }
        }
        return pins;
    }

    /** The same pieces with the other side to move, and no en passant. */
    Board turnedOver() {
        Board turned = new Board();
        turned.ours = Long.reverseBytes(theirs);
        turned.theirs = Long.reverseBytes(ours);
        turned.pawns = Long.reverseBytes(pawns);
        turned.knights = Long.reverseBytes(knights);
        turned.diagonal = Long.reverseBytes(diagonal);
        turned.straight = Long.reverseBytes(straight);
        turned.ourKing = theirKing ^ 56;
        turned.theirKing = ourKing ^ 56;
        turned.castling = Long.reverseBytes(castling);
        turned.findChecksAndPins();
        return turned;
    }

    /** See {@link Position#shifted}; null where that is empty. */
    @Nullable
    Board shifted(int from, int to) {
        long touched = 1L << from | 1L << to;
        if ((occupied() & touched) != 1L << from || from == to) {
            return null;
        }
        // Carrying turns the board over, which shows first whether the side that is not to move is in check.
        Board turned = new Board();
        turned.ours = carry(theirs, from, to, touched);
        turned.theirs = carry(ours, from, to, touched);
        turned.pawns = carry(pawns, from, to, touched);
        turned.knights = carry(knights, from, to, touched);
        turned.diagonal = carry(diagonal, from, to, touched);
        turned.straight = carry(straight, from, to, touched);
        turned.ourKing = (from == theirKing ? to : theirKing) ^ 56;
        turned.theirKing = (from == ourKing ? to : ourKing) ^ 56;
        long lost = from == ourKing ? Bitboards.RANK_1 : from == theirKing ? Bitboards.RANK_8 : touched;
        turned.castling = Long.reverseBytes(castling & ~lost);
        turned.findChecksAndPins();
        if (turned.checkers != 0
                || (turned.pawns & (Bitboards.RANK_1 | Bitboards.RANK_8)) != 0
                || (king(turned.ourKing) >>> turned.theirKing & 1) != 0) {
            return null;
        }
        Board shifted = turned.turnedOver();
        return Long.bitCount(shifted.checkers) > 2 ? null : shifted;
    }

    long occupied() {
        return ours | theirs;
    }

    /** Their pieces that attack a square, if {@code occupied} were the squares that block. */
    long attackers(int square, long occupied) {
        long found = (knight(square) & knights) | (pawnsUp(1L << square) & pawns) | (king(square) & 1L << theirKing);
        found |= (bishop(square, occupied) & diagonal) | (rook(square, occupied) & straight);
        return found & theirs;
    }

    @Nullable
    Role roleAt(int square) {
        long bit = 1L << square;
        if ((occupied() & bit) == 0) {
            return null;
        } else if ((pawns & bit) != 0) {
            return Role.PAWN;
        } else if ((knights & bit) != 0) {
            return Role.KNIGHT;
        } else if ((diagonal & bit) != 0) {
            return (straight & bit) != 0 ? Role.QUEEN : Role.BISHOP;
        }
        return (straight & bit) != 0 ? Role.ROOK : Role.KING;
    }

    boolean sameAs(Board other) {
        return ours == other.ours
                && theirs == other.theirs
                && pawns == other.pawns
                && knights == other.knights
                && diagonal == other.diagonal
                && straight == other.straight
                && castling == other.castling
                && enPassant == other.enPassant;
    }
}
