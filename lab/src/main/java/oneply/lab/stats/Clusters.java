package oneply.lab.stats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Which values belong together, such as the moves of one game. Means are resampled by the jackknife, which leaves out
 * each whole cluster in turn. With one value in each cluster that gives Student's interval and test.
 */
public final class Clusters {
    private final int[] clusterOf;
    private final int count;

    /** Takes the name of each value's cluster. */
    public Clusters(List<String> names) {
        Map<String, Integer> numbers = new HashMap<>();
        clusterOf = new int[names.size()];
        for (int i = 0; i < clusterOf.length; i++) {
            numbers.putIfAbsent(names.get(i), numbers.size());
            clusterOf[i] = numbers.getOrDefault(names.get(i), 0);
        }
        count = numbers.size();
    }

    public int count() {
        return count;
    }

    /** The interval is never narrower than that of independent values. A single cluster leaves the whole range open. */
    public Mean mean(double[] values, double least, double most) {
        Mean apart = Mean.of(values, least, most);
        if (count == values.length || apart.value() == null || apart.low() == null || apart.high() == null) {
            return apart;
        }
        double radius = count == 1
                ? most - least
                : error(values) * TDistribution.of(count - 1).inverseSurvivalProbability(Significance.LEVEL / 2);
        return new Mean(
                values.length,
                apart.value(),
                Math.max(least, Math.min(apart.low(), apart.value() - radius)),
                Math.min(most, Math.max(apart.high(), apart.value() + radius)));
    }

    /** The two-sided test that the mean is 0. Values that are all equal are judged by their sign alone. */
    public double p(double[] values) {
        double total = Arrays.stream(values).sum();
        if (count < 2 || total == 0) {
            return 1;
        }
        double t = Math.abs(total / values.length) / error(values);
        double bySigns = StrictMath.pow(0.5, count - 1);
        return Math.max(bySigns, 2 * TDistribution.of(count - 1).survivalProbability(t));
    }

    /** The total of each cluster. */
    public double[] sums(double[] values) {
        double[] sums = new double[count];
        for (int i = 0; i < values.length; i++) {
            sums[clusterOf[i]] += values[i];
        }
        return sums;
    }

    private double error(double[] values) {
        double[] sums = sums(values);
        int[] sizes = new int[count];
        Arrays.stream(clusterOf).forEach(cluster -> sizes[cluster]++);
        double total = Arrays.stream(values).sum();
        double squares = 0;
        for (int left = 0; left < count; left++) {
            double shift = (total - sums[left]) / (values.length - sizes[left]) - total / values.length;
            squares += shift * shift;
        }
        return Math.sqrt(squares * (count - 1) / count);
    }
}
