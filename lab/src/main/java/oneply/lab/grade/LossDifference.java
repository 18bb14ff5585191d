package oneply.lab.grade;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.stats.Clusters;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Significance;

/**
 * One player's mean loss less another's on the same positions, in points. Below zero, the first is the better.
 *
 * @param low with {@code high}, the 95% interval, which is not corrected for other comparisons
 * @param p the paired t-test, two-sided, after any correction
 * @param separable whether p is under 0.05 and the interval leaves out zero
 */
public record LossDifference(
        int n, double difference, double low, double high, double p, double unadjustedP, boolean separable) {

    /** Takes at least one loss of each player, in the same order, and the game that each position is from. */
    public static LossDifference of(List<String> games, double[] first, double[] second) {
        double[] gaps = IntStream.range(0, first.length)
                .mapToDouble(i -> first[i] - second[i])
                .toArray();
        Clusters clusters = new Clusters(games);
        Mean gap = clusters.mean(gaps, -MoveGrade.MOST_LOSS, MoveGrade.MOST_LOSS);
        double p = clusters.p(gaps);
        return new LossDifference(
                        gaps.length,
                        requireNonNull(gap.value()),
                        requireNonNull(gap.low()),
                        requireNonNull(gap.high()),
                        p,
                        p,
                        false)
                .with(p);
    }

    /** The same differences after Holm's correction over all of them. */
    public static List<LossDifference> corrected(List<LossDifference> family) {
        double[] holm = Significance.holm(
                family.stream().mapToDouble(LossDifference::unadjustedP).toArray());
        return IntStream.range(0, holm.length)
                .mapToObj(i -> family.get(i).with(holm[i]))
                .toList();
    }

    private LossDifference with(double judged) {
        return new LossDifference(
                n, difference, low, high, judged, unadjustedP, judged < Significance.LEVEL && (low > 0 || high < 0));
    }
}
