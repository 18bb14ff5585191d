package oneply.lab.probe;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Significance;
import oneply.lab.stats.Uniformity;
import org.jspecify.annotations.Nullable;

/**
 * Whether the model favours a place on the sheet. It counts the original request only, so that each position counts
 * once, and only sheets of the commonest size.
 *
 * @param chosen how often each slot was chosen
 * @param favourite the slot chosen most, counted from 1
 * @param p of the test against equal shares, Holm-adjusted
 */
public record SlotLiking(
        int options, int n, List<Integer> chosen, int favourite, Rate share, Uniformity test, double p, boolean found) {

    /** Null if no move was chosen. {@code bySize} holds the counts for each size of sheet. */
    static @Nullable SlotLiking of(Map<Integer, int[]> bySize, long seed, DoubleUnaryOperator adjust) {
        int[] counts = bySize.values().stream()
                .max(Comparator.<int[]>comparingInt(
                                slots -> Arrays.stream(slots).sum())
                        .thenComparingInt(slots -> slots.length))
                .orElse(null);
        if (counts == null) {
            return null;
        }
        int n = Arrays.stream(counts).sum();
        int favourite = IntStream.range(0, counts.length)
                .reduce((best, slot) -> counts[slot] > counts[best] ? slot : best)
                .orElseThrow();
        Uniformity test = Uniformity.of(counts, seed);
        double p = adjust.applyAsDouble(test.p());
        return new SlotLiking(
                counts.length,
                n,
                Arrays.stream(counts).boxed().toList(),
                favourite + 1,
                Rate.of(counts[favourite], n),
                test,
                p,
                p < Significance.LEVEL);
    }
}
