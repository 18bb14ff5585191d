package oneply.lab.stats;

import java.util.Collection;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code k} out of {@code n}, with Wilson's interval. The three numbers are null when {@code n} is 0. */
public record Rate(
        int k,
        int n,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high) {

    public static Rate of(int k, int n) {
        if (k < 0 || k > n) {
            throw new IllegalArgumentException(k + " out of " + n);
        }
        if (n == 0) {
            return new Rate(0, 0, null, null, null);
        }
        double p = (double) k / n;
        double z2 = Significance.Z * Significance.Z;
        double centre = p + z2 / (2.0 * n);
        double radius = Significance.Z * Math.sqrt(p * (1 - p) / n + z2 / (4.0 * n * n));
        double scale = 1 + z2 / n;
        // The ends are set apart so that rounding cannot leave 0 or 1 outside its own interval.
        return new Rate(k, n, p, k == 0 ? 0 : (centre - radius) / scale, k == n ? 1 : (centre + radius) / scale);
    }

    /** The share of the items that pass the test. */
    public static <T> Rate of(Collection<T> items, Predicate<? super T> test) {
        int k = 0;
        for (T item : items) {
            k += test.test(item) ? 1 : 0;
        }
        return of(k, items.size());
    }
}
