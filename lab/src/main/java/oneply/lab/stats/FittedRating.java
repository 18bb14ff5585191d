package oneply.lab.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Elo rating that best explains the scores against rated tasks, with its likelihood interval. With every task
 * solved, or none, there is no estimate and one side is unbounded: those are null.
 */
public record FittedRating(
        @Nullable Double rating,
        @Nullable Double low,
        @Nullable Double high) {
    private static final double DROP = Significance.Z * Significance.Z / 2;
    private static final double PER_POINT = StrictMath.log(10) / 400;
    /** So far beyond the tasks' ratings, the chance of an upset is below 1e-12. */
    private static final double REACH = 5_000;

    /** Needs at least one task. A score may be a fraction: the expected score of a rule that draws lots. */
    public static FittedRating of(double[] ratings, double[] scores) {
        double from = Arrays.stream(ratings).min().orElseThrow() - REACH;
        double to = Arrays.stream(ratings).max().orElseThrow() + REACH;
        double total = Arrays.stream(scores).sum();
        boolean none = total == 0;
        boolean all = total == scores.length;
        double best = none ? from : all ? to : Bisection.lastPassing(from, to, r -> expected(r, ratings) < total);
        double bar = logLikelihood(best, ratings, scores) - DROP;
        return new FittedRating(
                none || all ? null : best,
                none ? null : Bisection.lastPassing(from, best, r -> logLikelihood(r, ratings, scores) < bar),
                all ? null : Bisection.lastPassing(best, to, r -> logLikelihood(r, ratings, scores) >= bar));
    }

    private static double expected(double rating, double[] ratings) {
        double total = 0;
        for (double task : ratings) {
            total += 1 / (1 + StrictMath.exp((task - rating) * PER_POINT));
        }
        return total;
    }

    private static double logLikelihood(double rating, double[] ratings, double[] scores) {
        double total = 0;
        for (int i = 0; i < ratings.length; i++) {
            double lead = (rating - ratings[i]) * PER_POINT;
            total += scores[i] * lead - Math.max(0, lead) - StrictMath.log1p(StrictMath.exp(-Math.abs(lead)));
        }
        return total;
    }
}
