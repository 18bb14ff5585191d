package oneply.rules;

import static oneply.rules.Bitboards.RANK_8;
import static oneply.rules.Bitboards.between;
import static oneply.rules.Bitboards.bishop;
import static oneply.rules.Bitboards.bishopRays;
import static oneply.rules.Bitboards.first;
import static oneply.rules.Bitboards.knight;
import static oneply.rules.Bitboards.pawnsDown;
import static oneply.rules.Bitboards.rook;
import static oneply.rules.Bitboards.rookRays;
import static oneply.rules.Bitboards.several;
import static oneply.rules.MoveGenerator.add;
import static oneply.rules.MoveGenerator.addPawnMoves;

/** Lists the moves that may give check. The last move of a mate is a check, and most of a search is last moves. */
final class CheckGenerator {
    private CheckGenerator() {}

    /** Writes legal moves that include every check, and a few others, and returns how many. */
    static int generate(Board b, int[] out) {
        long unusual = unusualMovers(b);
        int n = unusual == 0 ? 0 : MoveGenerator.generate(b, unusual, out);
        long diagonalChecks = bishop(b.theirKing, b.occupied());
        long straightChecks = rook(b.theirKing, b.occupied());
        for (long rest = Reach.straightMovers(b) & ~unusual; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            long checks = straightChecks | (diagonalChecks & -(b.diagonal >>> from & 1));
            n = add(
                    from,
                    unblocked(b, from, rookRays(from) & checks & Reach.alongPin(b.straightPins, from)),
                    PackedMove.PLAIN,
                    out,
                    n);
        }
        for (long rest = Reach.diagonalMovers(b) & ~unusual; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            long checks = diagonalChecks | (straightChecks & -(b.straight >>> from & 1));
            n = add(
                    from,
                    unblocked(b, from, bishopRays(from) & checks & Reach.alongPin(b.diagonalPins, from)),
                    PackedMove.PLAIN,
                    out,
                    n);
        }
        for (long rest = Reach.freeKnights(b) & ~unusual; rest != 0; rest &= rest - 1) {
            n = add(first(rest), knight(first(rest)) & knight(b.theirKing) & b.targets, PackedMove.PLAIN, out, n);
        }
        long pawnChecks = pawnsDown(1L << b.theirKing);
        long nearPawns = (pawnChecks >>> 8 | pawnChecks >>> 16 | pawnsDown(pawnChecks & b.theirs)) & b.pawns & b.ours;
        return (nearPawns & ~unusual) == 0 ? n : addPawnMoves(b, nearPawns & ~unusual, out, n);
    }

    /** Those landings that a slider can reach. There are seldom any, so this beats working out its whole reach. */
    private static long unblocked(Board b, int from, long landings) {
        long open = landings & b.targets;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            open &= (between(from, first(rest)) & b.occupied()) == 0 ? -1L : ~(rest & -rest);
        }
        return open;
    }

    /** Our pieces that might check by uncovering a line, promoting, taking en passant or castling. */
    private static long unusualMovers(Board b) {
        long movers = b.pawns & (RANK_8 >>> 8 | pawnsDown(b.enPassant));
        long sliders = (bishopRays(b.theirKing) & b.diagonal) | (rookRays(b.theirKing) & b.straight);
        for (long rest = sliders & b.ours; rest != 0; rest &= rest - 1) {
            long blockers = between(b.theirKing, first(rest)) & b.occupied();
            movers |= several(blockers) ? 0 : blockers;
        }
        if (Reach.castles(b) != 0) {
            movers |= 1L << b.ourKing;
        }
        return movers & b.ours;
    }
}
