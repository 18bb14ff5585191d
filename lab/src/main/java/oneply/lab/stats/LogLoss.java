package oneply.lab.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The mean of minus the natural logarithm of the probability given to the truth. Lower is better.
 *
 * @param floor smaller probabilities count as this one
 * @param floored how many did
 */
public record LogLoss(
        int n,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high,
        double floor,
        int floored) {
    public static final double FLOOR = 1e-6;

    public static LogLoss of(double... onTruth) {
        Mean mean = Mean.of(Arrays.stream(onTruth).map(LogLoss::loss).toArray(), 0, loss(0));
        int floored = (int) Arrays.stream(onTruth).filter(p -> p < FLOOR).count();
        return new LogLoss(mean.n(), mean.value(), mean.low(), mean.high(), FLOOR, floored);
    }

    // StrictMath gives the same bits on every processor.
    private static double loss(double p) {
        return p >= 1 ? 0 : -StrictMath.log(Math.max(p, FLOOR));
    }
}
