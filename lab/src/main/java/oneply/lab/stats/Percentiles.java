package oneply.lab.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Percentiles of a sample, interpolated linearly between neighbouring values. */
public final class Percentiles {
    private final double[] sorted;

    public Percentiles(double... values) {
        sorted = values.clone();
        Arrays.sort(sorted);
    }

    /** The value at this percentage, from 0 to 100; null for an empty sample. */
    public @Nullable Double at(double percent) {
        if (sorted.length == 0) {
            return null;
        }
        double rank = percent / 100 * (sorted.length - 1);
        int below = (int) rank;
        int above = Math.min(below + 1, sorted.length - 1);
        return sorted[below] + (rank - below) * (sorted[above] - sorted[below]);
    }
}
