package oneply.lab.stats;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The error rate among the most confident answers, as more and more are let in. Equal confidences enter together.
 *
 * @param aurc the area under the whole curve; lower is better
 * @param errorRate the area that a constant confidence would get
 * @param curve thinned to the first point at or past each twentieth of coverage
 */
public record RiskCoverage(
        int n, @Nullable Double aurc, @Nullable Double errorRate, List<Point> curve) {
    private static final int POINTS = 20;

    /** The answers with at least this confidence: their share of all, and the errors among them. */
    public record Point(double threshold, double coverage, Rate risk) {}

    public static RiskCoverage of(List<Prediction> answers) {
        int n = answers.size();
        if (n == 0) {
            return new RiskCoverage(0, null, null, List.of());
        }
        List<Point> curve = new ArrayList<>();
        int covered = 0;
        int errors = 0;
        long step = 0;
        double area = 0;
        for (Tier tier : Tier.descending(answers)) {
            int size = tier.positives() + tier.negatives();
            covered += size;
            errors += tier.negatives();
            area += (double) size * errors / covered;
            long reached = (long) covered * POINTS / n;
            if (reached > step) {
                step = reached;
                curve.add(new Point(tier.score(), (double) covered / n, Rate.of(errors, covered)));
            }
        }
        return new RiskCoverage(n, area / n, (double) errors / n, List.copyOf(curve));
    }
}
