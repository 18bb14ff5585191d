package oneply.lab.compare;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.stats.Clusters;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.SignFlips;
import oneply.lab.stats.Significance;

/**
 * The scores of two runs on one skill or question, over what both answered.
 *
 * @param first the id of a run, as is {@code second}
 * @param group the name of the skill or question, or {@code all}
 * @param difference the first's score less the second's. Its interval is not corrected for the other comparisons.
 * @param p the exact paired test after Holm's correction over the whole report; {@code separable} follows it
 * @param firstBetter on how many the first scored more, and likewise {@code secondBetter}
 */
public record ScoreDifference(
        String first,
        String second,
        String group,
        int n,
        double firstScore,
        double secondScore,
        double difference,
        double low,
        double high,
        double p,
        double unadjustedP,
        boolean separable,
        int firstBetter,
        int secondBetter) {
    /** Takes at least one score of each run, in the same order. It is not yet corrected. */
    static ScoreDifference of(String first, String second, String group, double[] ours, double[] theirs) {
        List<String> apart =
                IntStream.range(0, ours.length).mapToObj(String::valueOf).toList();
        return of(first, second, group, ours, theirs, new Clusters(apart));
    }

    /** The same for scores that are not all independent. Those of one cluster change sides together. */
    static ScoreDifference of(
            String first, String second, String group, double[] ours, double[] theirs, Clusters clusters) {
        int n = ours.length;
        double[] gaps =
                IntStream.range(0, n).mapToDouble(i -> ours[i] - theirs[i]).toArray();
        int better = (int) Arrays.stream(gaps).filter(gap -> gap > 0).count();
        int worse = (int) Arrays.stream(gaps).filter(gap -> gap < 0).count();
        int halves =
                (int) Arrays.stream(gaps).filter(gap -> Math.abs(gap) == 0.5).count();
        double total = Arrays.stream(gaps).sum();
        // Tango's interval is for gaps that are whole and independent.
        PairedDifference whole = PairedDifference.of(better, worse, n);
        Mean gap = halves == 0 && clusters.count() == n
                ? new Mean(n, whole.value(), whole.low(), whole.high())
                : clusters.mean(gaps, -1, 1);
        double p = SignFlips.p(clusters.sums(gaps), 0);
        return new ScoreDifference(
                first,
                second,
                group,
                n,
                Arrays.stream(ours).sum() / n,
                Arrays.stream(theirs).sum() / n,
                total / n,
                requireNonNull(gap.low()),
                requireNonNull(gap.high()),
                p,
                p,
                p < Significance.LEVEL,
                better,
                worse);
    }

    Standings.Pair pair() {
        return new Standings.Pair(group, n, first, firstScore, second, secondScore, separable);
    }

    ScoreDifference corrected(double holm) {
        return new ScoreDifference(
                first,
                second,
                group,
                n,
                firstScore,
                secondScore,
                difference,
                low,
                high,
                holm,
                unadjustedP,
                holm < Significance.LEVEL,
                firstBetter,
                secondBetter);
    }
}
