package oneply.rules;

import static oneply.rules.Bitboards.RANK_3;
import static oneply.rules.Bitboards.RANK_8;
import static oneply.rules.Bitboards.bishop;
import static oneply.rules.Bitboards.bishopRays;
import static oneply.rules.Bitboards.east;
import static oneply.rules.Bitboards.first;
import static oneply.rules.Bitboards.king;
import static oneply.rules.Bitboards.knight;
import static oneply.rules.Bitboards.knightSpread;
import static oneply.rules.Bitboards.pawnsDown;
import static oneply.rules.Bitboards.rook;
import static oneply.rules.Bitboards.rookRays;
import static oneply.rules.Bitboards.west;

/** Where each kind of our pieces may legally go, as sets of squares. Counting and listing moves both start here. */
final class Reach {
    private static final long C1 = 1L << 2;
    private static final long G1 = 1L << 6;
    private static final long B1_TO_D1 = 0x0EL;
    private static final long C1_AND_D1 = 0x0CL;
    private static final long F1_AND_G1 = 0x60L;

    private Reach() {}

    /** The knights that may move: a pinned one never can. */
    static long freeKnights(Board b) {
        return b.knights & b.ours & ~(b.diagonalPins | b.straightPins);
    }

    static long diagonalMovers(Board b) {
        return b.diagonal & b.ours & ~b.straightPins;
    }

    static long straightMovers(Board b) {
        return b.straight & b.ours & ~b.diagonalPins;
    }

    static long diagonally(Board b, int from) {
        return bishop(from, b.occupied()) & b.targets & alongPin(b.diagonalPins, from);
    }

    static long straight(Board b, int from) {
        return rook(from, b.occupied()) & b.targets & alongPin(b.straightPins, from);
    }

    /** The pin lines if this square is on one, else every square. */
    static long alongPin(long pins, int from) {
        return pins | ((pins >>> from & 1) - 1);
    }

    /** Where these pawns can step, whether or not that ends a check. */
    private static long advanced(Board b, long pawns) {
        long free = pawns & ~b.diagonalPins;
        return ((free & ~b.straightPins) << 8 | ((free & b.straightPins) << 8 & b.straightPins)) & ~b.occupied();
    }

    static long steps(Board b, long pawns) {
        return advanced(b, pawns) & b.targets;
    }

    static long doubleSteps(Board b, long pawns) {
        return (advanced(b, pawns) & RANK_3) << 8 & ~b.occupied() & b.targets;
    }

    static long capturesEast(Board b, long pawns) {
        long free = pawns & ~b.straightPins;
        long landing = east(free & ~b.diagonalPins) << 8 | (east(free & b.diagonalPins) << 8 & b.diagonalPins);
        return landing & b.theirs & b.targets;
    }

    static long capturesWest(Board b, long pawns) {
        long free = pawns & ~b.straightPins;
        long landing = west(free & ~b.diagonalPins) << 8 | (west(free & b.diagonalPins) << 8 & b.diagonalPins);
        return landing & b.theirs & b.targets;
    }

    /** The pawns that may take en passant. Two pawns leave one rank, so each capture is tried out in full. */
    static long enPassantCapturers(Board b) {
        long legal = 0;
        long victim = b.enPassant >>> 8;
        for (long rest = pawnsDown(b.enPassant) & b.pawns & b.ours; rest != 0; rest &= rest - 1) {
            long pawn = rest & -rest;
            if ((b.attackers(b.ourKing, b.occupied() ^ pawn ^ victim ^ b.enPassant) & ~victim) == 0) {
                legal |= pawn;
            }
        }
        return legal;
    }

    static long kingSteps(Board b) {
        long steps = king(b.ourKing) & ~b.ours;
        return steps == 0 ? 0 : unattacked(b, steps);
    }

    /** Whether a move remembered from another position is legal here. A special move is never vouched for. */
    static boolean allowsPlainMove(Board b, int move) {
        int from = PackedMove.from(move);
        long mover = 1L << from & b.ours;
        long landing = 1L << PackedMove.to(move) & ~b.ours;
        if (mover == 0 || landing == 0 || PackedMove.kind(move) != PackedMove.PLAIN) {
            return false;
        } else if (from == b.ourKing) {
            return (king(from) & landing) != 0 && b.attackers(PackedMove.to(move), b.occupied() ^ mover) == 0;
        } else if ((b.pawns & mover) != 0) {
            return ((steps(b, mover) | capturesEast(b, mover) | capturesWest(b, mover)) & landing & ~RANK_8) != 0;
        }
        long reach = (freeKnights(b) & mover) != 0 ? knight(from) & b.targets : 0;
        reach |= (diagonalMovers(b) & mover) != 0 ? diagonally(b, from) : 0;
        reach |= (straightMovers(b) & mover) != 0 ? straight(b, from) : 0;
        return (reach & landing) != 0;
    }

    /** Where the king lands by castling. */
    static long castles(Board b) {
        long landings = 0;
        if ((b.castling & Board.KINGSIDE_ROOK) != 0 && canCross(b, F1_AND_G1, F1_AND_G1)) {
            landings |= G1;
        }
        if ((b.castling & Board.QUEENSIDE_ROOK) != 0 && canCross(b, B1_TO_D1, C1_AND_D1)) {
            landings |= C1;
        }
        return landings;
    }

    private static boolean canCross(Board b, long gap, long kingPath) {
        return ((b.occupied() & gap) | b.checkers) == 0 && unattacked(b, kingPath) == kingPath;
    }

    /** Those of the squares that they would not attack once our king has left its own. */
    private static long unattacked(Board b, long squares) {
        squares &= ~(pawnsDown(b.pawns & b.theirs) | knightSpread(b.knights & b.theirs) | king(b.theirKing));
        long occupied = b.occupied() ^ 1L << b.ourKing;
        for (long rest = b.diagonal & b.theirs; rest != 0; rest &= rest - 1) {
            if ((bishopRays(first(rest)) & squares) != 0) {
                squares &= ~bishop(first(rest), occupied);
            }
        }
        for (long rest = b.straight & b.theirs; rest != 0; rest &= rest - 1) {
            if ((rookRays(first(rest)) & squares) != 0) {
                squares &= ~rook(first(rest), occupied);
            }
        }
        return squares;
    }
}
