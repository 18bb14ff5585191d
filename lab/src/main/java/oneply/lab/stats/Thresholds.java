package oneply.lab.stats;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.jspecify.annotations.Nullable;

/** Thresholds that keep a promise on new items drawn like those that they were fitted on. */
public final class Thresholds {
    /** The search for an abstain threshold starts from this many answers. */
    public static final int FIRST_ANSWERS = 50;

    private static final double ROUNDING = 1e-9;

    private Thresholds() {}

    /** The split-conformal threshold for scores from 0 to 1; 1 if they are too few for this alpha. */
    public static double conformal(double[] scores, double alpha) {
        int rank = Math.max(1, conformalRank(scores.length, alpha));
        return rank > scores.length ? 1 : Arrays.stream(scores).sorted().toArray()[rank - 1];
    }

    public static int conformalRank(int n, double alpha) {
        return (int) Math.ceil((n + 1) * (1 - alpha) - ROUNDING);
    }

    /**
     * The lowest confidence down to which the error rate is shown to be within the risk. The search stops at its first
     * failure, which is what keeps the bound valid. Null if the first step fails, or there are too few answers for it.
     */
    public static @Nullable Double abstain(List<Prediction> answers, double risk) {
        Double threshold = null;
        int n = 0;
        int errors = 0;
        for (Tier tier : Tier.descending(answers)) {
            n += tier.positives() + tier.negatives();
            errors += tier.negatives();
            if (n >= FIRST_ANSWERS) {
                // The one-sided Clopper-Pearson bound is within the risk just when this tail is small enough.
                if (errors == n
                        || BetaDistribution.of(errors + 1, n - errors).survivalProbability(risk) > Significance.LEVEL) {
                    break;
                }
                threshold = tier.score();
            }
        }
        return threshold;
    }
}
