package oneply.lab.stats;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The area under the ROC curve: how often a positive outscores a negative, with a tie as a half. The three numbers are
 * null if either class is empty.
 */
public record Auroc(
        int positives,
        int negatives,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high) {
    private static final double NO_VARIANCE = 1e-24;

    /**
     * The interval is DeLong's, on the logit scale. Where DeLong's variance is zero or cannot be estimated (perfect
     * separation, equal scores, a class of one) it is Newcombe's score interval, which keeps a width.
     */
    public static Auroc of(List<Prediction> predictions) {
        List<Tier> tiers = Tier.descending(predictions);
        int m = tiers.stream().mapToInt(Tier::positives).sum();
        int n = predictions.size() - m;
        if (m == 0 || n == 0) {
            return new Auroc(m, n, null, null, null);
        }
        double wins = 0;
        int below = n;
        for (Tier tier : tiers) {
            below -= tier.negatives();
            wins += tier.positives() * (below + tier.negatives() / 2.0);
        }
        double area = wins / ((double) m * n);
        double variance = m == 1 || n == 1 ? 0 : deLongVariance(tiers, area, m, n);
        if (variance < NO_VARIANCE) {
            return new Auroc(m, n, area, newcombeLow(area, m, n), 1 - newcombeLow(1 - area, m, n));
        }
        double spread = StrictMath.exp(Significance.Z * Math.sqrt(variance) / (area * (1 - area)));
        return new Auroc(m, n, area, area / (area + (1 - area) * spread), area / (area + (1 - area) / spread));
    }

    private static double deLongVariance(List<Tier> tiers, double area, int m, int n) {
        double ofPositives = 0;
        double ofNegatives = 0;
        int above = 0;
        int below = n;
        for (Tier tier : tiers) {
            below -= tier.negatives();
            double beats = (below + tier.negatives() / 2.0) / n - area;
            double beaten = (above + tier.positives() / 2.0) / m - area;
            ofPositives += tier.positives() * beats * beats;
            ofNegatives += tier.negatives() * beaten * beaten;
            above += tier.positives();
        }
        return ofPositives / (m - 1) / m + ofNegatives / (n - 1) / n;
    }

    // Newcombe (2006): the Hanley-McNeil variance, made symmetric in the classes and taken at the bound.
    private static double newcombeLow(double area, int m, int n) {
        double others = (m + n) / 2.0 - 1;
        return Bisection.lastPassing(0, area, a -> {
            double variance = a * (1 - a) * (1 + others * ((1 - a) / (2 - a) + a / (1 + a))) / ((double) m * n);
            return area - a > Significance.Z * Math.sqrt(variance);
        });
    }
}
