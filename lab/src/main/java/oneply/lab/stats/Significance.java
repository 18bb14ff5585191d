package oneply.lab.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.inference.FisherExactTest;

/** Tests of significance, and the level at which the laboratory judges them. */
public final class Significance {
    public static final double LEVEL = 0.05;

    /** The normal quantile of a two-sided interval at {@link #LEVEL}. */
    static final double Z = 1.959963984540054;

    private Significance() {}

    /** Holm's adjusted p-values, in the order given. */
    public static double[] holm(double... p) {
        List<Integer> ascending = IntStream.range(0, p.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .toList();
        double[] adjusted = new double[p.length];
        double highest = 0;
        for (int rank = 0; rank < p.length; rank++) {
            int i = ascending.get(rank);
            highest = Math.max(highest, Math.min(1, (p.length - rank) * p[i]));
            adjusted[i] = highest;
        }
        return adjusted;
    }

    /** The exact sign test, one-sided: the chance of at least so many wins, were wins and losses equally likely. */
    public static double signTest(int wins, int losses) {
        return BinomialDistribution.of(wins + losses, 0.5).cumulativeProbability(losses);
    }

    /** Fisher's exact test, two-sided, of two rates measured on different items. */
    public static double fisher(Rate a, Rate b) {
        if (a.n() == 0 || b.n() == 0) {
            return 1;
        }
        int[][] table = {{a.k(), a.n() - a.k()}, {b.k(), b.n() - b.k()}};
        return Math.min(1, FisherExactTest.withDefaults().test(table).getPValue());
    }
}
