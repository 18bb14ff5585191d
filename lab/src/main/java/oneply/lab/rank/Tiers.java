package oneply.lab.rank;

import java.util.List;
import java.util.function.BiPredicate;

/** Shared ranks. */
public final class Tiers {
    private Tiers() {}

    /**
     * The rank of each, counted as in sport: 1, 1, 3. A line is drawn only where all above it are shown to be ahead of
     * all below it, so two that cannot be separated always share a rank.
     */
    public static <T> int[] ranks(List<T> bestFirst, BiPredicate<T, T> ahead) {
        int[] ranks = new int[bestFirst.size()];
        for (int i = 0; i < ranks.length; i++) {
            List<T> below = bestFirst.subList(i, ranks.length);
            boolean line = bestFirst.subList(0, i).stream()
                    .allMatch(upper -> below.stream().allMatch(lower -> ahead.test(upper, lower)));
            ranks[i] = line ? i + 1 : ranks[i - 1];
        }
        return ranks;
    }
}
