package oneply.lab.stats;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The two-sided test of paired gaps: how often their total is as far from zero if each takes its sign by lot. */
public final class SignFlips {
    private SignFlips() {}

    /**
     * Exact if every gap is 0, one half or 1 in size. Else the normal approximation, which overstates small p-values,
     * but never less than the chance that all the signs agree.
     *
     * @param leastVariance of the total, for gaps from an expected score, whose own spread can understate it
     */
    public static double p(double[] gaps, double leastVariance) {
        double total = Arrays.stream(gaps).sum();
        int wholes = count(gaps, 1);
        int halves = count(gaps, 0.5);
        if (wholes + halves + count(gaps, 0) == gaps.length) {
            return exact(wholes, halves, total);
        }
        double variance = Math.max(
                leastVariance, Arrays.stream(gaps).map(gap -> gap * gap).sum());
        double normal = 2 * NormalDistribution.of(0, 1).survivalProbability(Math.abs(total) / Math.sqrt(variance));
        // Gaps from an expected score are not symmetric, so their signs set no bound.
        return leastVariance > 0 ? normal : Math.max(normal, StrictMath.pow(0.5, gaps.length - count(gaps, 0) - 1));
    }

    private static int count(double[] gaps, double size) {
        return (int) Arrays.stream(gaps).filter(gap -> Math.abs(gap) == size).count();
    }

    /**
     * Without halves this is McNemar's exact test. With them, a test of signs alone would let many half wins outvote
     * whole losses that weigh more.
     */
    private static double exact(int wholes, int halves, double total) {
        BinomialDistribution wholeWins = BinomialDistribution.of(wholes, 0.5);
        BinomialDistribution halfWins = BinomialDistribution.of(halves, 0.5);
        double tail = 0;
        for (int won = 0; won <= halves; won++) {
            double most = (wholes - Math.abs(total) - (won - halves / 2.0)) / 2;
            tail += halfWins.probability(won) * wholeWins.cumulativeProbability((int) Math.floor(most));
        }
        return Math.min(1, 2 * tail);
    }
}
