package oneply.lab.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import oneply.lab.stats.Brier;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * The move accuracy of two runs on one group of paired positions.
 *
 * @param first the id of a run, as is {@code second}
 * @param group such as {@code mate2}, {@code mate2-hard} or {@code all}
 * @param difference the first's accuracy less the second's. Its interval is not corrected for the other comparisons.
 * @param p McNemar's exact test after Holm's correction over the whole report; {@code separable} follows it
 * @param onlyFirst positions that only the first solved
 * @param positionsNeeded how many a new run needs for 80% power if the difference is real and is the only one tested;
 *     null if it is separable or zero
 * @param brierDifference the first's Brier score less the second's, so below zero favours the first; not tested
 * @param instinct the accuracy of that rival on the same options, as a yardstick for both
 */
public record Difference(
        String first,
        String second,
        String group,
        int n,
        double difference,
        double low,
        double high,
        double p,
        boolean separable,
        double unadjustedP,
        Rate firstAccuracy,
        Rate secondAccuracy,
        int onlyFirst,
        int onlySecond,
        @Nullable Long positionsNeeded,
        Mean brierDifference,
        @Nullable Double instinct) {

    /** Without instinct's accuracy. */
    public Difference(
            String first,
            String second,
            String group,
            int n,
            double difference,
            double low,
            double high,
            double p,
            boolean separable,
            double unadjustedP,
            Rate firstAccuracy,
            Rate secondAccuracy,
            int onlyFirst,
            int onlySecond,
            @Nullable Long positionsNeeded,
            Mean brierDifference) {
        this(
                first,
                second,
                group,
                n,
                difference,
                low,
                high,
                p,
                separable,
                unadjustedP,
                firstAccuracy,
                secondAccuracy,
                onlyFirst,
                onlySecond,
                positionsNeeded,
                brierDifference,
                null);
    }

    static PairedDifference test(List<Pairs.Pair> pairs) {
        return PairedDifference.of(
                pairs, pair -> pair.first().correct(), pair -> pair.second().correct());
    }

    static Difference of(Pairs runs, String group, List<Pairs.Pair> pairs, double holm) {
        PairedDifference test = test(pairs);
        double gap = requireNonNull(test.value());
        boolean separable = holm < Significance.LEVEL;
        return new Difference(
                runs.first().contender().run(),
                runs.second().contender().run(),
                group,
                test.n(),
                gap,
                requireNonNull(test.low()),
                requireNonNull(test.high()),
                holm,
                separable,
                test.p(),
                Rate.of(pairs, pair -> pair.first().correct()),
                Rate.of(pairs, pair -> pair.second().correct()),
                test.onlyFirst(),
                test.onlySecond(),
                separable || gap == 0 ? null : test.itemsNeeded(gap),
                Mean.of(
                        pairs.stream()
                                .mapToDouble(pair ->
                                        pair.first().brier() - pair.second().brier())
                                .toArray(),
                        -Brier.WORST,
                        Brier.WORST),
                pairs.stream().mapToDouble(pair -> pair.first().instinct()).sum() / pairs.size());
    }
}
