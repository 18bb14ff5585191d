package oneply.lab.stats;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The number of successes in independent tries, each with a probability of its own. */
public final class PoissonBinomial {
    /** With more uncertain tries than this, a normal curve stands in for the exact distribution. */
    public static final int EXACT_LIMIT = 5_000;

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    // Subnormal numbers are slow to multiply, and no decision turns on them.
    private static final double NEGLIGIBLE = 1e-290;

    private final int certain;
    private final int uncertain;
    private final double mean;
    private final double deviation;
    private final double skewness;
    /** Entry s is the chance of at least s successes among the uncertain tries; empty if approximate. */
    private final double[] tails;

    public PoissonBinomial(double... probabilities) {
        double[] open = Arrays.stream(probabilities).filter(q -> q > 0 && q < 1).toArray();
        certain = (int) Arrays.stream(probabilities).filter(q -> q >= 1).count();
        uncertain = open.length;
        double sum = 0;
        double variance = 0;
        double third = 0;
        for (double q : open) {
            sum += q;
            variance += q * (1 - q);
            third += q * (1 - q) * (1 - 2 * q);
        }
        mean = sum;
        deviation = Math.sqrt(variance);
        skewness = third / (variance * deviation);
        tails = uncertain > EXACT_LIMIT ? new double[0] : exactTails(open);
    }

    public boolean approximate() {
        return uncertain > EXACT_LIMIT;
    }

    /** The chance of at least {@code k} successes. */
    public double atLeast(int k) {
        int needed = k - certain;
        if (needed <= 0 || needed > uncertain) {
            return needed <= 0 ? 1 : 0;
        }
        if (!approximate()) {
            return tails[needed];
        }
        double z = (needed - 0.5 - mean) / deviation;
        // The first Edgeworth term, taken only where it raises the p-value.
        double skew = Math.max(0, skewness * (z * z - 1) * NORMAL.density(z) / 6);
        return Math.min(1, NORMAL.survivalProbability(z) + skew);
    }

    /** A random number of successes. */
    int draw(Random random) {
        if (approximate()) {
            long drawn = Math.round(mean + deviation * random.nextGaussian());
            return certain + (int) Math.max(0, Math.min(uncertain, drawn));
        }
        double lot = random.nextDouble();
        int low = 0;
        int high = uncertain;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (tails[middle] > lot) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return certain + low;
    }

    private static double[] exactTails(double[] open) {
        double[] mass = new double[open.length + 1];
        mass[0] = 1;
        int first = 0;
        int last = 0;
        for (double q : open) {
            for (int s = ++last; s > first; s--) {
                mass[s] = mass[s] * (1 - q) + mass[s - 1] * q;
            }
            mass[first] *= 1 - q;
            while (mass[first] < NEGLIGIBLE) {
                mass[first++] = 0;
            }
            while (mass[last] < NEGLIGIBLE) {
                mass[last--] = 0;
            }
        }
        for (int s = open.length - 1; s >= 0; s--) {
            mass[s] = Math.min(1, mass[s] + mass[s + 1]);
        }
        return mass;
    }
}
