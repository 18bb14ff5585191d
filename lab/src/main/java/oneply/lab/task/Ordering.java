package oneply.lab.task;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.stats.PairedDifference;
import org.jspecify.annotations.Nullable;

/**
 * How often twins are ordered: each twin's right answer gets more probability there than in the other twin. A tie
 * counts one half and a refusal as wrong, so a model that ignores what tells twins apart scores exactly one half. The
 * three numbers are null when {@code n} is 0.
 *
 * @param n pairs with both twins answered, and no right answer in common
 * @param p the exact sign test of {@code right} against {@code wrong}, two-sided
 */
public record Ordering(
        int n,
        int right,
        int tied,
        int wrong,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high,
        double p) {

    /** Takes the answers to one question. Those without a twin among them are passed over. */
    public static Ordering of(List<Marked> answers) {
        Map<String, Marked> waiting = new HashMap<>();
        int right = 0;
        int wrong = 0;
        int n = 0;
        for (Marked one : answers) {
            String twin = one.item().twin();
            Marked other = twin == null ? null : waiting.putIfAbsent(twin, one);
            if (other != null && one.rightKeys().stream().noneMatch(other.rightKeys()::contains)) {
                double lead = one.refused() || other.refused() ? -1 : lead(one, other) + lead(other, one);
                right += lead > 0 ? 1 : 0;
                wrong += lead < 0 ? 1 : 0;
                n++;
            }
        }
        // With ties at one half, the share is (1 + right - wrong) / 2: a paired difference on another scale.
        PairedDifference gap = PairedDifference.of(right, wrong, n);
        return new Ordering(
                n, right, n - right - wrong, wrong, share(gap.value()), share(gap.low()), share(gap.high()), gap.p());
    }

    private static double lead(Marked one, Marked other) {
        return one.probabilityOf(one.rightKeys()) - other.probabilityOf(one.rightKeys());
    }

    private static @Nullable Double share(@Nullable Double difference) {
        return difference == null ? null : (1 + difference) / 2;
    }
}
