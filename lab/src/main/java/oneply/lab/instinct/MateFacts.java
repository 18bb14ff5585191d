package oneply.lab.instinct;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/**
 * How much a move looks like the start of a mate: the king's room, the answers to a check, the checks to come.
 */
final class MateFacts extends Facts {
    static final int COUNT = of(Position.start(), new Move(Square.E2, Square.E4), true).length;

    private static final long LAST_RANK = 0xFFL << 56;

    private final Side us;
    private final Side them;
    private final long occupied;
    private final long king;
    private final long ring;
    private final long flights;
    private final long checkers;
    /** The squares on which a check could be blocked. */
    private final long gap;
    /** Their pieces that are free to act, the king aside. */
    private final long guards;

    private final long capturers;
    private final long blockers;

    private MateFacts(Position after, boolean listAll) {
        super(listAll);
        us = new Side(after, true);
        them = new Side(after, false);
        us.drawMaps(them);
        them.drawMaps(us);
        occupied = us.all | them.all;
        king = 1L << them.king;
        ring = them.attacks(Role.KING);
        flights = ring & ~them.all & ~us.once;
        checkers = us.attackers(king);
        guards = them.all & ~king & ~them.pinned;
        boolean single = bitCount(checkers) == 1;
        gap = single ? Attacks.between(them.king, numberOfTrailingZeros(checkers)) : 0;
        capturers = single ? them.attackers(checkers) & guards : 0;
        blockers = gap == 0 ? 0 : them.attackers(gap) & guards & ~them.pieces(Role.PAWN);
    }

    /** The numbers of the facts that hold for a legal move, each below {@link #COUNT}. */
    static short[] of(Position position, Move move) {
        return of(position, move, false);
    }

    private static short[] of(Position position, Move move, boolean listAll) {
        MateFacts facts = new MateFacts(position.play(move), listAll);
        facts.move(position, move);
        facts.material();
        facts.kingZone();
        facts.defences();
        facts.flights();
        facts.threats();
        facts.ownKing();
        return facts.present();
    }

    private void move(Position before, Move move) {
        Move turned = before.turn() == Color.WHITE ? move : move.mirrored();
        int to = turned.to().ordinal();
        long target = 1L << to;
        role(before.pieceAt(move.from()).orElseThrow().role());
        role(before.pieceAt(move.to()).map(piece -> piece.role()).orElse(null));
        role(move.promotion());
        fact(before.inCheck());
        fact((checkers & target) != 0);
        fact((checkers & ~target) != 0);
        oneOf(steps(to, them.king), 1, 4);
        oneOf(steps(turned.from().ordinal(), them.king), 2, 4);
        fact((to >> 3) == (them.king >> 3));
        fact((to & 7) == (them.king & 7));
        long support = us.attackers(target);
        long takers = them.attackers(target);
        atLeast(bitCount(support), 2);
        atLeast(bitCount(takers & guards), 3);
        fact((takers & them.pinned) != 0);
        fact((flights & target) != 0);
        fact((takers & ring & guards) != 0);
        roles(us, support);
        roles(them, takers & guards);
        // Support from behind a piece that may take, and whether taking back there would be a check again.
        long behind = 0;
        for (long rest = us.aimedAt(to) & ~support; rest != 0; rest &= rest - 1) {
            long inTheWay = Attacks.between(to, numberOfTrailingZeros(rest)) & occupied;
            behind |= (inTheWay & ~(takers | support)) == 0 ? Long.lowestOneBit(rest) : 0;
        }
        fact(behind != 0);
        boolean again = false;
        for (Role role : roles) {
            again |= (us.pieces(role) & (support | behind)) != 0 && (checkSquares(role, them.king) & target) != 0;
        }
        fact(again);
    }

    private void material() {
        for (Role role : roles) {
            if (role != Role.KING) {
                int unit = role == Role.PAWN ? 3 : 1;
                atLeast(bitCount(us.pieces(role)) / unit, 2);
                atLeast(bitCount(them.pieces(role)) / unit, 2);
            }
        }
        fact((us.pawnSteps(occupied) & LAST_RANK) != 0);
    }

    private void kingZone() {
        long zone = around(ring);
        fact(bitCount(ring) == 3);
        fact(bitCount(ring) == 5);
        fact((king & LAST_RANK) != 0);
        atLeast(bitCount(ring & them.all), 5);
        atLeast(bitCount(ring & us.once), 6);
        atLeast(bitCount(ring & us.twice), 3);
        atLeast(bitCount(ring & us.once & ~them.attacksOf(guards)), 4);
        atLeast(bitCount(zone & ~ring & ~them.all & ~us.once) / 2, 5);
        atLeast(bitCount(us.attackers(ring)), 4);
        atLeast(bitCount(us.attackers(zone)) / 2, 3);
        roles(us, us.attackers(ring) & ~checkers);
        roles(us, us.attackers(zone & ~ring) & ~checkers);
        roles(them, them.attackers(ring) & guards);
        atLeast(bitCount(them.pinned), 2);
        // Lines to the king that one piece closes.
        long shields = 0;
        for (long rest = us.aimedAt(them.king); rest != 0; rest &= rest - 1) {
            long inTheWay = Attacks.between(them.king, numberOfTrailingZeros(rest)) & occupied;
            shields |= bitCount(inTheWay) == 1 ? inTheWay : 0;
        }
        fact((shields & us.all & ~us.pieces(Role.PAWN)) != 0);
        fact((shields & checkers) != 0);
    }

    /** How a check can be met, as far as the maps tell. */
    private void defences() {
        long pawnBlocks = them.pawnSteps(occupied) & gap;
        long blocks = (them.attacksOf(blockers) & gap) | pawnBlocks;
        int ways = bitCount(flights) + bitCount(capturers) + bitCount(blockers) + bitCount(pawnBlocks);
        oneOf(checkers == 0 ? 0 : Math.max(1, ways), 1, 6);
        atLeast(bitCount(flights), 4);
        atLeast(bitCount(capturers), 2);
        atLeast(bitCount(gap), 3);
        atLeast(bitCount(blocks), 3);
        roles(them, blockers);
        // A block holds if a second piece guards it. The king can take back only where we have no second attacker.
        long held = 0;
        for (long rest = blocks; rest != 0; rest &= rest - 1) {
            long square = Long.lowestOneBit(rest);
            int pieces = bitCount(them.attackers(square) & guards) + bitCount(pawnBlocks & square);
            held |= pieces > 1 ? square : 0;
        }
        atLeast(bitCount(held), 2);
        fact((blocks & ring & ~us.twice) != 0);
        fact((blocks & ring & us.twice) != 0);
        fact((blocks & ~ring & ~held) != 0);
        fact(pawnBlocks != 0);
        // Their pieces behind the checker, which guard the line once it has moved along it.
        fact(checkers != 0 && (them.attackers(gap | checkers) & them.pinned) != 0);
        long answering = capturers | blockers;
        fact((answering & ring) != 0);
        atLeast(bitCount(them.attackers(ring) & guards & ~answering), 3);
        // Our lines to the king's neighbours that only a piece which may have to answer closes.
        long opened = 0;
        for (Role role : roles) {
            for (long rest = answering == 0 ? 0 : us.pieces(role) & ~checkers; rest != 0; rest &= rest - 1) {
                int square = numberOfTrailingZeros(rest);
                opened |= Attacks.of(us.color, role, square, occupied & ~answering) & ~us.attacks(role);
            }
        }
        fact((opened & ring) != 0);
        fact((opened & checkSquares(Role.ROOK, them.king)) != 0);
        fact((opened & checkSquares(Role.BISHOP, them.king)) != 0);
    }

    /** The king's best way out by each measure: how open it is, and how well our pieces bear on it. */
    private void flights() {
        int mostRoom = 0;
        int mostNeighbours = 0;
        int fewestChecks = flights == 0 ? 0 : Integer.MAX_VALUE;
        int fewestAttackers = fewestChecks;
        int fewestWeak = fewestChecks;
        int everyChecked = flights == 0 ? 0 : -1;
        int everyTouched = everyChecked;
        long guarded = them.attacksOf(guards);
        for (long rest = flights; rest != 0; rest &= rest - 1) {
            int flight = numberOfTrailingZeros(rest);
            long beside = Attacks.of(them.color, Role.KING, flight, 0);
            long unsafe = guarded | (beside & ~us.twice);
            int checks = 0;
            int checked = 0;
            int touched = 0;
            for (Role role : roles) {
                long squares = reach(role) & checkSquares(role, flight) & ~unsafe;
                checks += bitCount(squares);
                checked |= squares == 0 ? 0 : 1 << role.ordinal();
                touched |= (squares & beside) == 0 ? 0 : 1 << role.ordinal();
            }
            mostRoom = Math.max(mostRoom, bitCount(beside & ~them.all & ~us.once));
            mostNeighbours = Math.max(mostNeighbours, bitCount(beside));
            fewestChecks = Math.min(fewestChecks, checks);
            fewestAttackers = Math.min(fewestAttackers, bitCount(us.attackers(beside)));
            fewestWeak = Math.min(fewestWeak, bitCount(beside & us.twice & ~guarded));
            everyChecked &= checked;
            everyTouched &= touched;
        }
        atLeast(mostRoom, 5);
        fact(mostNeighbours == 3);
        fact(mostNeighbours == 8);
        atLeast(fewestChecks, 5);
        atLeast(fewestAttackers, 4);
        atLeast(fewestWeak, 3);
        for (int role = 0; role < Role.KING.ordinal(); role++) {
            fact((everyChecked >> role & 1) != 0);
            fact((everyTouched >> role & 1) != 0);
        }
        fact((flights & us.all) != 0);
    }

    /** The squares from which the king could be checked where it stands, and how much of its room each commands. */
    private void threats() {
        long guarded = them.attacksOf(guards);
        long guardedByOthers = them.attacksOf(guards & ~capturers & ~blockers);
        long kingTakes = ring & ~us.twice;
        long room = ring & ~them.all & ~us.once;
        // The checker may be taken, so what it alone covers is counted apart.
        long others = us.attacksOf(~checkers);
        long roomWithout = ring & ~them.all & ~others;
        int leastRoom = 3;
        int leastRoomWithout = 3;
        for (Role role : roles) {
            if (role == Role.KING) {
                continue;
            }
            long squares = checkSquares(role, them.king);
            long checks = reach(role) & squares;
            long safe = checks & ~guarded & ~kingTakes;
            long byOthers = role == Role.PAWN ? checks : us.attacksOf(us.pieces(role) & ~checkers) & squares;
            long overloaded = checkers == 0 ? 0 : byOthers & (~us.all | checkers) & ~guardedByOthers & ~kingTakes;
            fact(checks != 0);
            atLeast(bitCount(safe), 2);
            fact((safe & ring) != 0);
            fact((overloaded & ~safe) != 0);
            leastRoom = Math.min(leastRoom, leastLeft(role, safe, room));
            leastRoomWithout = Math.min(leastRoomWithout, leastLeft(role, overloaded, roomWithout));
        }
        oneOf(leastRoom, 0, 3);
        oneOf(leastRoomWithout, 0, 3);
    }

    private void ownKing() {
        long checks = 0;
        for (Role role : roles) {
            if (role != Role.KING && role != Role.PAWN) {
                checks |= them.attacksOf(them.pieces(role) & guards)
                        & Attacks.of(us.color, role, us.king, occupied)
                        & ~them.all;
            }
        }
        atLeast(bitCount(checks), 3);
        fact((checks & ~us.once) != 0);
        fact((checks & (gap | checkers)) != 0);
        fact((us.pinned & us.attackers(ring)) != 0);
    }

    /** The fewest squares of {@code room} that a piece on any one of these squares does not attack. */
    private int leastLeft(Role role, long squares, long room) {
        int least = Integer.MAX_VALUE;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            long attacks = Attacks.of(us.color, role, numberOfTrailingZeros(rest), occupied & ~king);
            least = Math.min(least, bitCount(room & ~attacks & ~Long.lowestOneBit(rest)));
        }
        return least;
    }

    /** Where our pieces of this role can go. */
    private long reach(Role role) {
        return role == Role.PAWN
                ? us.pawnSteps(occupied) | (us.attacks(role) & them.all)
                : us.attacks(role) & ~us.all & ~king;
    }

    /** The squares from which a piece of ours would attack this one. */
    private long checkSquares(Role role, int square) {
        return role == Role.KING ? 0 : Attacks.of(them.color, role, square, occupied & ~king);
    }

    private long around(long squares) {
        long around = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            around |= Attacks.of(them.color, Role.KING, numberOfTrailingZeros(rest), 0);
        }
        return around;
    }
}
