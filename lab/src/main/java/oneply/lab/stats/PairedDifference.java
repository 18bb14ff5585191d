package oneply.lab.stats;

import java.util.Collection;
import java.util.function.Predicate;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.jspecify.annotations.Nullable;

/**
 * The first rate less the second, where both are measured on the same items. The interval is Tango's score interval,
 * which keeps a width where a bootstrap has none: when the two never disagree. The three numbers are null when
 * {@code n} is 0.
 *
 * @param onlyFirst items that only the first passed, and likewise {@code onlySecond}
 * @param p McNemar's exact test, two-sided
 */
public record PairedDifference(
        int n,
        int onlyFirst,
        int onlySecond,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high,
        double p) {
    /** The normal quantile of 80% power. */
    private static final double POWER_Z = 0.8416212335729143;
    /** With fewer disagreements the exact test cannot reach the level, however they fall. */
    private static final int FEWEST_DISAGREEMENTS = 6;

    public static <T> PairedDifference of(
            Collection<T> items, Predicate<? super T> first, Predicate<? super T> second) {
        int onlyFirst = 0;
        int onlySecond = 0;
        for (T item : items) {
            boolean one = first.test(item);
            boolean other = second.test(item);
            onlyFirst += one && !other ? 1 : 0;
            onlySecond += other && !one ? 1 : 0;
        }
        return of(onlyFirst, onlySecond, items.size());
    }

    public static PairedDifference of(int onlyFirst, int onlySecond, int n) {
        if (n == 0) {
            return new PairedDifference(0, 0, 0, null, null, null, 1);
        }
        double tail = BinomialDistribution.of(onlyFirst + onlySecond, 0.5)
                .cumulativeProbability(Math.min(onlyFirst, onlySecond));
        return new PairedDifference(
                n,
                onlyFirst,
                onlySecond,
                (double) (onlyFirst - onlySecond) / n,
                lower(onlyFirst, onlySecond, n),
                0.0 - lower(onlySecond, onlyFirst, n),
                Math.min(1, 2 * tail));
    }

    /** How many items give one test 80% power to find a gap of this size, if the two disagree as often as here. */
    public long itemsNeeded(double gap) {
        double share = Math.max(Math.abs(gap), (double) (onlyFirst + onlySecond) / Math.max(1, n));
        double root = (Significance.Z * Math.sqrt(share) + POWER_Z * Math.sqrt(share - gap * gap)) / gap;
        return (long) Math.ceil(Math.max(root * root, FEWEST_DISAGREEMENTS / share));
    }

    private static double lower(double b, double c, double n) {
        return Bisection.lastPassing(-1, (b - c) / n, delta -> {
            // The likeliest share of items that only the second passes, if the true difference is delta.
            double linear = (2 * n - b + c) * delta - b - c;
            double root = Math.sqrt(Math.max(0, linear * linear + 8 * n * c * delta * (1 - delta)));
            double second = (root - linear) / (4 * n);
            double variance = n * Math.max(0, 2 * second + delta * (1 - delta));
            return b - c - n * delta > Significance.Z * Math.sqrt(variance);
        });
    }
}
