package oneply.lab.instinct;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.Position;
import oneply.rules.Role;

/** One side's pieces and their attack maps. The board is turned so that the side that has just moved is White. */
final class Side {
    private static final Role[] ROLES = Role.values();
    private static final Role[] LINE_ROLES = {Role.BISHOP, Role.ROOK};
    private static final int[] WORTH = {1, 3, 3, 5, 9, 0};

    final Color color;
    final long all;
    final int king;
    /** The squares that at least one piece attacks, the king included. */
    long once;

    long twice;
    /** The pieces that may not leave a line to their king. */
    long pinned;

    private final long[] pieces = new long[ROLES.length];
    private final long[] byRole = new long[ROLES.length];
    private final long[] bySquare = new long[64];

    Side(Position after, boolean moved) {
        color = moved ? Color.WHITE : Color.BLACK;
        Color real = moved ? after.turn().opposite() : after.turn();
        long union = 0;
        for (Role role : ROLES) {
            long squares = after.squares(real, role);
            pieces[role.ordinal()] = real == color ? squares : Long.reverseBytes(squares);
            union |= pieces[role.ordinal()];
        }
        all = union;
        king = numberOfTrailingZeros(pieces(Role.KING));
    }

    /** Lines run on through the other king, which cannot shelter behind itself. */
    void drawMaps(Side other) {
        long occupied = (all | other.all) & ~other.pieces(Role.KING);
        for (Role role : ROLES) {
            for (long rest = pieces(role); rest != 0; rest &= rest - 1) {
                int square = numberOfTrailingZeros(rest);
                bySquare[square] = Attacks.of(color, role, square, occupied);
            }
        }
        for (long rest = other.aimedAt(king); rest != 0; rest &= rest - 1) {
            long line = Attacks.between(king, numberOfTrailingZeros(rest));
            long inTheWay = line & occupied;
            if (bitCount(inTheWay) == 1 && (inTheWay & all) != 0) {
                pinned |= inTheWay;
            }
        }
        for (Role role : ROLES) {
            for (long rest = pieces(role); rest != 0; rest &= rest - 1) {
                long attacks = bySquare[numberOfTrailingZeros(rest)];
                byRole[role.ordinal()] |= attacks;
                twice |= once & attacks;
                once |= attacks;
            }
        }
    }

    /** In pawns. The king has none, since it is never taken. */
    static int worth(Role role) {
        return WORTH[role.ordinal()];
    }

    int material() {
        int material = 0;
        for (Role role : ROLES) {
            material += worth(role) * bitCount(pieces(role));
        }
        return material;
    }

    /** The most that a piece on one of these squares stands to lose: it is unguarded, or a cheaper one attacks it. */
    int atRisk(long squares, Side other) {
        int most = 0;
        for (Role victim : ROLES) {
            for (Role taker : ROLES) {
                long attacked = pieces(victim) & squares & other.attacks(taker);
                if ((attacked & ~once) != 0) {
                    most = Math.max(most, worth(victim));
                } else if (attacked != 0 && taker != Role.KING) {
                    most = Math.max(most, worth(victim) - worth(taker));
                }
            }
        }
        return most;
    }

    long pieces(Role role) {
        return pieces[role.ordinal()];
    }

    long attacks(Role role) {
        return byRole[role.ordinal()];
    }

    /** What any of these pieces attacks. */
    long attacksOf(long squares) {
        long attacks = 0;
        for (long rest = squares & all; rest != 0; rest &= rest - 1) {
            attacks |= bySquare[numberOfTrailingZeros(rest)];
        }
        return attacks;
    }

    /** The pieces that attack any of these squares. */
    long attackers(long squares) {
        long attackers = 0;
        for (long rest = all; rest != 0; rest &= rest - 1) {
            if ((bySquare[numberOfTrailingZeros(rest)] & squares) != 0) {
                attackers |= Long.lowestOneBit(rest);
            }
        }
        return attackers;
    }

    /** The pieces that would attack this square along a line if nothing stood between. */
    long aimedAt(int square) {
        long aimed = 0;
        for (Role role : LINE_ROLES) {
            aimed |= Attacks.of(color, role, square, 0) & (pieces(role) | pieces(Role.QUEEN));
        }
        return aimed;
    }

    /** The squares that the pawns can step to. */
    long pawnSteps(long occupied) {
        long pawns = pieces(Role.PAWN) & ~pinned;
        if (color == Color.WHITE) {
            long one = pawns << 8 & ~occupied;
            return one | ((one & 0xFFL << 16) << 8 & ~occupied);
        }
        long one = pawns >>> 8 & ~occupied;
        return one | ((one & 0xFFL << 40) >>> 8 & ~occupied);
    }
}
