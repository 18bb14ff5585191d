package oneply.lab.stats;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * The chi-square test of counts against equal shares.
 *
 * @param simulated whether the counts were too small for the chi-square curve, so that p comes from seeded redraws
 */
public record Uniformity(double chiSquare, double p, boolean simulated) {
    private static final int LEAST_EXPECTED = 5;
    private static final int REDRAWS = 10_000;

    /** Needs two classes or more, and something counted. */
    public static Uniformity of(int[] counts, long seed) {
        int n = Arrays.stream(counts).sum();
        long squares = squares(counts);
        double statistic = Math.max(0, (double) squares * counts.length / n - n);
        if (n >= LEAST_EXPECTED * counts.length) {
            return new Uniformity(
                    statistic, ChiSquaredDistribution.of(counts.length - 1).survivalProbability(statistic), false);
        }
        Random random = new Random(seed);
        int reaching = 0;
        for (int redraw = 0; redraw < REDRAWS; redraw++) {
            int[] drawn = new int[counts.length];
            for (int i = 0; i < n; i++) {
                drawn[random.nextInt(counts.length)]++;
            }
            reaching += squares(drawn) >= squares ? 1 : 0;
        }
        return new Uniformity(statistic, (1.0 + reaching) / (REDRAWS + 1), true);
    }

    private static long squares(int[] counts) {
        return Arrays.stream(counts).mapToLong(count -> (long) count * count).sum();
    }
}
