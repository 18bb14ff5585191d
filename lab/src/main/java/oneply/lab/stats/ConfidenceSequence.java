package oneply.lab.stats;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounds on the expected score that hold at every pair at once, so a run may stop whenever it likes. A score is ruled
 * out once a mixture of six constant bets against it has multiplied its stake by 2 / alpha; by Ville's inequality that
 * happens to the true score with probability at most alpha / 2 on each side.
 */
public record ConfidenceSequence(double low, double high) {
    public static final String METHOD = "six-bet";

    /** The smallest bet is finite, so the half-width levels off and narrower targets may never be reached. */
    public static final int LEAST_TARGET_ELO = 20;

    // These define the method: other values would need another name.
    private static final double[] ODDS = {1.125, 1.25, 1.5, 2, 4, 16};
    private static final double[] WEIGHTS = {0.05, 0.05, 0.15, 0.30, 0.30, 0.15};

    public static ConfidenceSequence of(PairCounts counts) {
        return of(counts, Significance.LEVEL);
    }

    public static ConfidenceSequence of(PairCounts counts, double alpha) {
        return worstCase(counts, counts, alpha);
    }

    /** Holds whatever some unknown games would have scored, given the counts with all of them lost and all won. */
    public static ConfidenceSequence worstCase(PairCounts asLosses, PairCounts asWins, double alpha) {
        if (!(alpha > 0 && alpha < 1)) {
            throw new IllegalArgumentException("alpha must lie between 0 and 1, not " + alpha);
        }
        return new ConfidenceSequence(lower(asLosses, alpha), 1 - lower(asWins.reversed(), alpha));
    }

    /** Null if unbounded. */
    public @Nullable Double eloLow() {
        return Elo.difference(low);
    }

    /** Null if unbounded. */
    public @Nullable Double eloHigh() {
        return Elo.difference(high);
    }

    /** Null if either side is unbounded. */
    public @Nullable Double eloHalfWidth() {
        Double from = eloLow();
        Double to = eloHigh();
        return from == null || to == null ? null : (to - from) / 2;
    }

    private static double lower(PairCounts counts, double alpha) {
        List<Integer> n = counts.asList();
        double[] gains = new double[ODDS.length];
        for (int bet = 0; bet < gains.length; bet++) {
            gains[bet] = StrictMath.log(WEIGHTS[bet]);
            for (int k = 1; k < n.size(); k++) {
                gains[bet] += n.get(k) * StrictMath.log1p((ODDS[bet] - 1) * k / 4);
            }
        }
        double threshold = StrictMath.log(2 / alpha);
        return Bisection.lastPassing(0, 1, score -> logWealth(gains, counts.pairs(), score) >= threshold);
    }

    private static double logWealth(double[] gains, long pairs, double score) {
        double[] terms = new double[gains.length];
        Arrays.setAll(terms, bet -> gains[bet] - pairs * StrictMath.log1p((ODDS[bet] - 1) * score));
        double largest = Double.NEGATIVE_INFINITY;
        for (double term : terms) {
            largest = Math.max(largest, term);
        }
        double sum = 0;
        for (double term : terms) {
            sum += StrictMath.exp(term - largest);
        }
        return largest + StrictMath.log(sum);
    }
}
