package oneply.lab.stats;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many pairs of games scored 0, ½, 1, 1½ and 2 points. */
public record PairCounts(int n0, int n1, int n2, int n3, int n4) {
    public static final PairCounts NONE = new PairCounts(0, 0, 0, 0, 0);

    public PairCounts {
        if (n0 < 0 || n1 < 0 || n2 < 0 || n3 < 0 || n4 < 0) {
            throw new IllegalArgumentException("a negative count of pairs: " + List.of(n0, n1, n2, n3, n4));
        }
    }

    /** From five counts, indexed by half points. */
    public static PairCounts of(List<Integer> counts) {
        return new PairCounts(counts.get(0), counts.get(1), counts.get(2), counts.get(3), counts.get(4));
    }

    /** One pair that scored this many half points, from 0 to 4. */
    public static PairCounts ofPair(int halfPoints) {
        if (halfPoints < 0 || halfPoints > 4) {
            throw new IllegalArgumentException("a pair cannot score " + halfPoints + " half points");
        }
        int[] n = new int[5];
        n[halfPoints] = 1;
        return new PairCounts(n[0], n[1], n[2], n[3], n[4]);
    }

    public PairCounts plus(PairCounts other) {
        return new PairCounts(n0 + other.n0, n1 + other.n1, n2 + other.n2, n3 + other.n3, n4 + other.n4);
    }

    /** The same pairs as the opponent scored them. */
    public PairCounts reversed() {
        return new PairCounts(n4, n3, n2, n1, n0);
    }

    /** The five counts, indexed by half points. */
    public List<Integer> asList() {
        return List.of(n0, n1, n2, n3, n4);
    }

    public long pairs() {
        return (long) n0 + n1 + n2 + n3 + n4;
    }

    /** The mean score of a game, from 0 to 1; null without pairs. */
    public @Nullable Double score() {
        return pairs() == 0 ? null : (n1 + 2.0 * n2 + 3.0 * n3 + 4.0 * n4) / (4.0 * pairs());
    }
}
