package oneply.lab.instinct;

import java.util.Arrays;
import oneply.rules.Role;
import org.jspecify.annotations.Nullable;

/**
 * Yes-or-no facts about a move, read from the attack maps of the one position that it leads to. No reply is generated
 * and no other piece is moved. Weights hold only for the facts, in their order, that they were fitted on.
 */
abstract class Facts {
    private static final int MOST = 512;

    final Role[] roles = Role.values();

    private final short[] present = new short[MOST];
    private final boolean listAll;
    private int size;
    private short next;

    /** With {@code listAll} every fact counts as present, which tells how many there are. */
    Facts(boolean listAll) {
        this.listAll = listAll;
    }

    /** The numbers of the facts that hold. */
    final short[] present() {
        return Arrays.copyOf(present, size);
    }

    static int steps(int from, int to) {
        return Math.max(Math.abs((from & 7) - (to & 7)), Math.abs((from >> 3) - (to >> 3)));
    }

    final void fact(boolean holds) {
        present[size] = next++;
        size += holds || listAll ? 1 : 0;
    }

    final void atLeast(int count, int most) {
        for (int least = 1; least <= most; least++) {
            fact(count >= least);
        }
    }

    /** The last value stands for all greater ones. */
    final void oneOf(int value, int first, int last) {
        for (int each = first; each <= last; each++) {
            fact(Math.min(value, last) == each);
        }
    }

    final void role(@Nullable Role which) {
        for (Role role : roles) {
            fact(role == which);
        }
    }

    final void roles(Side side, long squares) {
        for (Role role : roles) {
            fact((side.pieces(role) & squares) != 0);
        }
    }
}
