package oneply.lab.skills;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;

/**
 * Who attacks what after a move. "Ours" are the mover's men, and they see through the king under attack, as they do
 * when it steps back. "Theirs" are the defenders, without that king. Squares are as in {@link Attacks}.
 */
final class AttackMaps {
    record Man(Role role, int square, long attacks) {}

    final int king;
    final int ourKing;
    final long ring;

    /** Where the replies land. */
    final long landings;

    /** Where a reply can leave the king: on a flight square, or where it is if some reply takes or blocks. */
    final long refuges;

    private final long occupied;
    final Side ours;
    final Side theirs;

    /** The men of one colour. */
    static final class Side {
        final Color color;
        final List<Man> men = new ArrayList<>();
        long squares;
        long once;
        long twice;

        private Side(Position position, Color color, long occupied) {
            this.color = color;
            for (Role role : Role.values()) {
                for (long rest = position.squares(color, role) & occupied; rest != 0; rest &= rest - 1) {
                    int square = Long.numberOfTrailingZeros(rest);
                    long attacks = Attacks.of(color, role, square, occupied);
                    men.add(new Man(role, square, attacks));
                    squares |= 1L << square;
                    twice |= once & attacks;
                    once |= attacks;
                }
            }
        }

        /** Each square counts once for each man that attacks it. */
        int attacksOn(long region) {
            int total = 0;
            for (Man man : men) {
                total += Long.bitCount(man.attacks & region);
            }
            return total;
        }

        int total(ToIntFunction<Man> count) {
            int total = 0;
            for (Man man : men) {
                total += count.applyAsInt(man);
            }
            return total;
        }
    }

    AttackMaps(Position after) {
        Color mover = after.turn().opposite();
        king = Long.numberOfTrailingZeros(after.squares(after.turn(), Role.KING));
        ourKing = Long.numberOfTrailingZeros(after.squares(mover, Role.KING));
        long all = 0;
        for (Role role : Role.values()) {
            all |= after.squares(Color.WHITE, role) | after.squares(Color.BLACK, role);
        }
        occupied = all & ~(1L << king);
        ours = new Side(after, mover, occupied);
        theirs = new Side(after, after.turn(), occupied);
        ring = around(1L << king);
        long lands = 0;
        long stays = 0;
        for (Move reply : after.legalMoves()) {
            lands |= 1L << reply.to().ordinal();
            stays |= 1L << (reply.from().ordinal() == king ? reply.to().ordinal() : king);
        }
        landings = lands;
        refuges = stays;
    }

    List<Side> sides() {
        return List.of(ours, theirs);
    }

    /** Where the king could stand. */
    long free() {
        return ~ours.once & ~theirs.squares;
    }

    int filesFromKing(Man man) {
        return Math.abs((man.square & 7) - (king & 7));
    }

    int ranksFromKing(Man man) {
        return Math.abs((man.square >> 3) - (king >> 3));
    }

    /** How many of the side's men are pinned to its king. */
    int pinned(Side side) {
        int own = side == ours ? ourKing : king;
        Side other = side == ours ? theirs : ours;
        return other.total(man -> {
            long blockers = Attacks.between(man.square, own) & occupied;
            boolean aims = (Attacks.of(other.color, man.role, man.square, 0) >>> own & 1) != 0;
            return aims && Long.bitCount(blockers) == 1 && (blockers & side.squares) != 0 ? 1 : 0;
        });
    }

    /** The squares next to any of these. */
    static long around(long squares) {
        long ring = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            ring |= Attacks.of(Color.WHITE, Role.KING, Long.numberOfTrailingZeros(rest), 0);
        }
        return ring;
    }

    /** Where one of the side's men could go to attack a square. Pins are ignored, and a pawn may become a queen. */
    long checksBy(Side side, Man man, int target) {
        if (man.role == Role.KING || man.square == target) {
            return 0;
        }
        long others = occupied & ~(1L << man.square);
        long from = Attacks.of(side.color.opposite(), man.role, target, others);
        if (man.role != Role.PAWN) {
            return man.attacks & ~side.squares & from;
        }
        long step = side.color == Color.WHITE ? 1L << man.square << 8 : 1L << man.square >>> 8;
        long promotions = 0xFF000000000000FFL & Attacks.of(side.color, Role.QUEEN, target, others);
        return ((step & ~occupied) | (man.attacks & occupied & ~side.squares)) & (from | promotions);
    }

    /** Those checks of our man after which neither a defender nor the king could take it. */
    long safeChecks(Man man, int target) {
        long supported = ours.twice | (ours.once & ~man.attacks);
        return checksBy(ours, man, target) & ~theirs.once & (supported | ~around(1L << target));
    }
}
