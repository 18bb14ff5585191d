package oneply.lab.instinct;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** What a move does in an ordinary position: what it takes, what it leaves loose, what it threatens, where it goes. */
final class PlayFacts extends Facts {
    private static final long A_FILE = 0x0101010101010101L;
    private static final int[] LOSSES = {1, 2, 3, 4, 5, 8};

    static final int COUNT = of(Position.start(), new Move(Square.E2, Square.E4), true).length;

    private final Side us;
    private final Side them;
    private final long occupied;
    private final int from;
    private final int to;
    private final Role mover;

    private PlayFacts(Position before, Position after, Move move, boolean listAll) {
        super(listAll);
        us = new Side(after, true);
        them = new Side(after, false);
        us.drawMaps(them);
        them.drawMaps(us);
        occupied = us.all | them.all;
        Move turned = before.turn() == Color.WHITE ? move : move.mirrored();
        from = turned.from().ordinal();
        to = turned.to().ordinal();
        mover = before.pieceAt(move.from()).orElseThrow().role();
    }

    /** The numbers of the facts that hold for a legal move, each below {@link #COUNT}. */
    static short[] of(Position position, Move move) {
        return of(position, move, false);
    }

    private static short[] of(Position position, Move move, boolean listAll) {
        Position after = position.play(move);
        PlayFacts facts = new PlayFacts(position, after, move, listAll);
        Role taken = position.captured(move).orElse(null);
        Role promotion = move.promotion();
        facts.role(facts.mover);
        facts.role(taken);
        facts.fact(promotion == Role.QUEEN);
        facts.fact(promotion != null && promotion != Role.QUEEN);
        facts.fact(position.isCastle(move));
        facts.fact(position.inCheck());
        facts.fact(after.inCheck());
        facts.oneOf(after.legalMoveCount(), 0, 4);
        facts.trade((taken == null ? 0 : Side.worth(taken)) + (promotion == null ? 0 : Side.worth(promotion) - 1));
        facts.material();
        facts.placement();
        facts.pawns();
        facts.danger(facts.us, facts.them);
        facts.danger(facts.them, facts.us);
        return facts.present();
    }

    private void trade(int gain) {
        long target = 1L << to;
        int exposed = us.atRisk(target, them);
        int elsewhere = us.atRisk(~target, them);
        // Taking the mover would end its threats, so those of the other pieces are counted apart.
        int threat = them.atRisk(us.attacksOf(target), us);
        int otherThreat = them.atRisk(us.attacksOf(~target), us);
        int net = gain - Math.max(exposed, elsewhere);
        for (int amount : new int[] {exposed, elsewhere, threat, otherThreat, net, -net, gain - exposed}) {
            for (int loss : LOSSES) {
                fact(amount >= loss);
            }
        }
        fact(exposed == 0 && threat > elsewhere);
        fact(exposed == 0 && threat == elsewhere && threat > 0);
        fact(otherThreat >= exposed && exposed > 0);
        long loose = loose(us, them);
        long threatened = loose(them, us) | (1L << them.king & us.once);
        atLeast(bitCount(loose & ~us.pieces(Role.PAWN)), 2);
        atLeast(bitCount(loose & us.pieces(Role.PAWN)), 2);
        atLeast(bitCount(threatened & ~them.pieces(Role.PAWN)), 3);
        atLeast(bitCount(threatened & them.pieces(Role.PAWN)), 2);
        atLeast(bitCount(threatened & us.attacksOf(target)), 2);
        atLeast(bitCount(us.all & ~us.pieces(Role.PAWN) & ~us.pieces(Role.KING) & ~us.once), 3);
        // Guarded, but outnumbered.
        long outnumbered = us.all & them.twice & ~us.twice & ~us.pieces(Role.KING);
        fact((outnumbered & target) != 0);
        fact((outnumbered & ~target & us.pieces(Role.PAWN)) != 0);
        fact((outnumbered & ~target & ~us.pieces(Role.PAWN)) != 0);
        fact((them.all & us.twice & ~them.twice) != 0);
        atLeast(bitCount(us.attackers(target)), 2);
        atLeast(bitCount(them.attackers(target)), 2);
        fact((them.once & 1L << from) != 0);
        fact((them.attacks(Role.PAWN) & 1L << from) != 0);
        fact((us.pinned & them.once) != 0);
        fact((them.pinned & us.once) != 0);
    }

    private static long loose(Side side, Side other) {
        long loose = 0;
        for (long rest = side.all & other.once; rest != 0; rest &= rest - 1) {
            loose |= side.atRisk(Long.lowestOneBit(rest), other) > 0 ? Long.lowestOneBit(rest) : 0;
        }
        return loose;
    }

    private void material() {
        int lead = us.material() - them.material();
        atLeast(lead / 3, 3);
        atLeast(-lead / 3, 3);
        atLeast((them.material() - bitCount(them.pieces(Role.PAWN))) / 6, 5);
        fact(them.pieces(Role.QUEEN) != 0);
    }

    private void placement() {
        for (Role role : roles) {
            boolean moved = role == mover;
            int rank = moved ? (to >> 3) + 1 : 0;
            oneOf(rank, 1, 7);
            oneOf(moved ? centrality(to & 7) + 1 : 0, 1, 4);
            fact(moved && from >> 3 == 0);
            fact(moved && to >> 3 < from >> 3);
            fact(moved && centrality(to & 7) + centrality(to >> 3) > centrality(from & 7) + centrality(from >> 3));
        }
        int freedom = bitCount(us.attacksOf(1L << to) & ~us.all & ~them.attacks(Role.PAWN));
        int was = bitCount(Attacks.of(us.color, mover, from, occupied) & ~us.all & ~them.attacks(Role.PAWN));
        atLeast((freedom - was + 1) / 2, 3);
        atLeast((was - freedom + 1) / 2, 3);
        atLeast(bitCount(us.attacksOf(1L << to) & ~us.all & ~them.once), 3);
        fact((them.attacksOf(them.pieces(Role.PAWN)) >>> 8 & 1L << to) != 0);
        fact(steps(to, them.king) < steps(from, them.king));
        fact(steps(to, them.king) <= 2);
        fact(steps(from, us.king) <= 1);
        fact(steps(to, us.king) <= 2);
        oneOf(centrality(them.king & 7) + centrality(them.king >> 3), 0, 2);
    }

    private void pawns() {
        long ours = us.pieces(Role.PAWN);
        long theirs = them.pieces(Role.PAWN);
        long file = A_FILE << (to & 7);
        fact((file & ours & ~(1L << to)) == 0);
        fact((file & theirs) == 0);
        fact(mover == Role.PAWN && (span(to) & theirs) == 0);
        fact((us.attacks(Role.PAWN) & 1L << to) != 0);
        fact((them.pawnSteps(occupied) & 0xFFL & ~us.once) != 0);
        fact((them.pawnSteps(occupied) & 0xFF00L & ~us.once) != 0);
        fact((us.pawnSteps(occupied) & 0xFFL << 56 & ~them.once) != 0);
        atLeast(bitCount(span(us.king) & ours & (0xFFFFL << (us.king & 56) << 8)), 3);
    }

    /** The checks that {@code other} has ready against the king of {@code side}, and the room that they would leave. */
    private void danger(Side side, Side other) {
        long ring = side.attacks(Role.KING);
        long king = 1L << side.king;
        long room = ring & ~side.all & ~other.once;
        long unsafe = side.attacksOf(~king & ~side.pinned) | (ring & ~other.twice);
        boolean airless = false;
        boolean fork = false;
        for (Role role : new Role[] {Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN}) {
            long checks = other.attacks(role) & Attacks.of(side.color, role, side.king, occupied) & ~other.all;
            fact((checks & ~unsafe) != 0);
            for (long rest = checks & ~unsafe; rest != 0; rest &= rest - 1) {
                long attacks = Attacks.of(other.color, role, numberOfTrailingZeros(rest), occupied & ~king);
                long prey = role == Role.KNIGHT ? side.pieces(Role.QUEEN) | side.pieces(Role.ROOK) : 0;
                airless |= (room & ~attacks) == 0;
                fork |= (attacks & (prey | (side.all & ~side.once & ~side.pieces(Role.PAWN) & ~king))) != 0;
            }
        }
        fact(airless);
        fact(fork);
        atLeast(bitCount(room), 3);
        atLeast(bitCount(ring & other.once), 3);
        fact((ring & other.twice & ~side.twice) != 0);
    }

    /** 0 at the edge, 3 in the middle. */
    private static int centrality(int line) {
        return Math.min(line, 7 - line);
    }

    /** The squares ahead of one of ours, on its file and the two beside it. */
    private static long span(int square) {
        long file = A_FILE << (square & 7);
        long files = file | (file << 1 & ~A_FILE) | ((file & ~A_FILE) >>> 1);
        return files & -1L << (square & 56) << 8;
    }
}
