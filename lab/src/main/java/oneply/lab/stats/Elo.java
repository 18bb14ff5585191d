package oneply.lab.stats;

import org.jspecify.annotations.Nullable;

/** The logistic scale between an expected score and a difference in rating. */
public final class Elo {
    private Elo() {}

    /** Null for a score of 0 or 1, which no finite difference gives. */
    public static @Nullable Double difference(double score) {
        return score <= 0 || score >= 1 ? null : 400 * StrictMath.log10(score / (1 - score));
    }

    public static double expectedScore(double difference) {
        return 1 / (1 + StrictMath.pow(10, -difference / 400));
    }
}
