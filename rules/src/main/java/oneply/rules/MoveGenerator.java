package oneply.rules;

import static oneply.rules.Bitboards.RANK_8;
import static oneply.rules.Bitboards.first;
import static oneply.rules.Bitboards.knight;

/** Lists or counts the legal moves of a board, without allocating. */
final class MoveGenerator {
    private MoveGenerator() {}

    /** Writes every legal move into {@code out} and returns how many there are. */
    static int generate(Board b, int[] out) {
        return generate(b, b.ours, out);
    }

    /** The same, for the pieces on {@code movers} alone. */
    static int generate(Board b, long movers, int[] out) {
        int n = 0;
        if ((movers >>> b.ourKing & 1) != 0) {
            n = add(b.ourKing, Reach.kingSteps(b), PackedMove.PLAIN, out, n);
            n = add(b.ourKing, Reach.castles(b), PackedMove.CASTLE, out, n);
        }
        for (long rest = Reach.straightMovers(b) & movers; rest != 0; rest &= rest - 1) {
            n = add(first(rest), Reach.straight(b, first(rest)), PackedMove.PLAIN, out, n);
        }
        for (long rest = Reach.diagonalMovers(b) & movers; rest != 0; rest &= rest - 1) {
            n = add(first(rest), Reach.diagonally(b, first(rest)), PackedMove.PLAIN, out, n);
        }
        for (long rest = Reach.freeKnights(b) & movers; rest != 0; rest &= rest - 1) {
            n = add(first(rest), knight(first(rest)) & b.targets, PackedMove.PLAIN, out, n);
        }
        long pawns = b.pawns & b.ours & movers;
        return pawns == 0 ? n : addPawnMoves(b, pawns, out, n);
    }

    static int addPawnMoves(Board b, long pawns, int[] out, int n) {
        n = addPawns(Reach.capturesEast(b, pawns), 9, out, n);
        n = addPawns(Reach.capturesWest(b, pawns), 7, out, n);
        n = addPawns(Reach.steps(b, pawns), 8, out, n);
        for (long rest = Reach.doubleSteps(b, pawns); rest != 0; rest &= rest - 1) {
            out[n++] = PackedMove.of(first(rest) - 16, first(rest), PackedMove.DOUBLE_STEP);
        }
        if (b.enPassant != 0) {
            for (long rest = Reach.enPassantCapturers(b) & pawns; rest != 0; rest &= rest - 1) {
                out[n++] = PackedMove.of(first(rest), first(b.enPassant), PackedMove.EN_PASSANT);
            }
        }
        return n;
    }

    static int add(int from, long landings, int kind, int[] out, int n) {
        for (; landings != 0; landings &= landings - 1) {
            out[n++] = PackedMove.of(from, first(landings), kind);
        }
        return n;
    }

    private static int addPawns(long landings, int stride, int[] out, int n) {
        for (long rest = landings & ~RANK_8; rest != 0; rest &= rest - 1) {
            out[n++] = PackedMove.of(first(rest) - stride, first(rest), PackedMove.PLAIN);
        }
        for (long rest = landings & RANK_8; rest != 0; rest &= rest - 1) {
            for (int kind = PackedMove.TO_QUEEN; kind >= PackedMove.TO_KNIGHT; kind--) {
                out[n++] = PackedMove.of(first(rest) - stride, first(rest), kind);
            }
        }
        return n;
    }

    static int count(Board b) {
        return Long.bitCount(Reach.kingSteps(b) | Reach.castles(b)) + countPieceMoves(b) + countPawnMoves(b);
    }

    static boolean isCheckmate(Board b) {
        return b.checkers != 0 && Reach.kingSteps(b) == 0 && countPieceMoves(b) == 0 && countPawnMoves(b) == 0;
    }

    private static int countPieceMoves(Board b) {
        int n = 0;
        for (long rest = Reach.straightMovers(b); rest != 0; rest &= rest - 1) {
            n += Long.bitCount(Reach.straight(b, first(rest)));
        }
        for (long rest = Reach.diagonalMovers(b); rest != 0; rest &= rest - 1) {
            n += Long.bitCount(Reach.diagonally(b, first(rest)));
        }
        for (long rest = Reach.freeKnights(b); rest != 0; rest &= rest - 1) {
            n += Long.bitCount(knight(first(rest)) & b.targets);
        }
        return n;
    }

    private static int countPawnMoves(Board b) {
        long pawns = b.pawns & b.ours;
        long east = Reach.capturesEast(b, pawns);
        long west = Reach.capturesWest(b, pawns);
        long ahead = Reach.steps(b, pawns) | Reach.doubleSteps(b, pawns);
        int n = Long.bitCount(east | ahead) + Long.bitCount(west);
        if (((east | west | ahead) & RANK_8) != 0) {
            n += 3 * (Long.bitCount((east | ahead) & RANK_8) + Long.bitCount(west & RANK_8));
        }
        return b.enPassant == 0 ? n : n + Long.bitCount(Reach.enPassantCapturers(b));
    }
}
