package oneply.lab.stats;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** The mean of bounded values, with an interval. The three numbers are null when {@code n} is 0. */
public record Mean(
        int n,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high) {

    /**
     * Student's interval, widened where needed to allow for a share of unseen values at either end of the range. That
     * share is Wilson's upper bound for 0 out of n, so equal values never give an interval of no width.
     */
    public static Mean of(double[] values, double least, double most) {
        int n = values.length;
        if (n == 0) {
            return new Mean(0, null, null, null);
        }
        double mean = Arrays.stream(values).sum() / n;
        double z2 = Significance.Z * Significance.Z;
        double unseen = z2 / (n + z2);
        double radius = n == 1 ? most - least : studentRadius(values, mean);
        return new Mean(
                n,
                mean,
                Math.max(least, mean - Math.max(radius, unseen * (mean - least))),
                Math.min(most, mean + Math.max(radius, unseen * (most - mean))));
    }

    private static double studentRadius(double[] values, double mean) {
        int n = values.length;
        double squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum();
        double t = TDistribution.of(n - 1).inverseSurvivalProbability(Significance.LEVEL / 2);
        return t * Math.sqrt(squares / (n - 1) / n);
    }
}
