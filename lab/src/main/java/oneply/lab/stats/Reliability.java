package oneply.lab.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A reliability diagram, and its expected calibration error beside what a calibrated forecaster would score by luck.
 *
 * @param noiseFloor the mean error when the outcomes are redrawn from the stated probabilities
 * @param p how often a redraw errs at least as much as was observed
 * @param overconfidence the mean probability less the share of events that happened
 * @param approximate whether the redraws of a large bin came from a normal curve
 * @param bins those that are not empty
 */
public record Reliability(
        int n,
        @Nullable Double ece,
        @Nullable Double noiseFloor,
        @Nullable Double p,
        @Nullable Double overconfidence,
        boolean approximate,
        int binCount,
        List<Bin> bins) {
    private static final int REDRAWS = 2_000;
    private static final int TEN_BINS_FROM = 300;
    private static final double ROUNDING = 1e-12;

    /** The predictions from {@code from} up to {@code to}: their mean probability, and how often they came true. */
    public record Bin(double from, double to, double confidence, Rate observed) {}

    /** Five bins of equal width below 300 predictions, ten from there. */
    public static Reliability of(List<Prediction> predictions, long seed) {
        return of(predictions, predictions.size() < TEN_BINS_FROM ? 5 : 10, seed);
    }

    public static Reliability of(List<Prediction> predictions, int binCount, long seed) {
        int n = predictions.size();
        if (n == 0) {
            return new Reliability(0, null, null, null, null, false, binCount, List.of());
        }
        List<Bin> bins = new ArrayList<>();
        double[] redrawn = new double[REDRAWS];
        Random random = new Random(seed);
        double error = 0;
        double excess = 0;
        boolean approximate = false;
        List<List<Prediction>> binned = binned(predictions, binCount);
        for (int b = 0; b < binCount; b++) {
            List<Prediction> members = binned.get(b);
            if (members.isEmpty()) {
                continue;
            }
            double[] scores = members.stream().mapToDouble(Prediction::score).toArray();
            double expected = Arrays.stream(scores).sum();
            Rate observed = Rate.of(members, Prediction::happened);
            bins.add(new Bin((double) b / binCount, (b + 1.0) / binCount, expected / scores.length, observed));
            error += Math.abs(observed.k() - expected) / n;
            excess += (expected - observed.k()) / n;

            // Only a bin's total matters, so one draw from its distribution stands for a draw for each member.
            PoissonBinomial hits = new PoissonBinomial(scores);
            approximate |= hits.approximate();
            for (int r = 0; r < REDRAWS; r++) {
                redrawn[r] += Math.abs(hits.draw(random) - expected) / n;
            }
        }
        double floor = Arrays.stream(redrawn).sum() / REDRAWS;
        return new Reliability(
                n, error, floor, shareReaching(redrawn, error), excess, approximate, binCount, List.copyOf(bins));
    }

    /** Whether the error is larger than luck explains. */
    public boolean miscalibrated() {
        return p != null && p < Significance.LEVEL;
    }

    private static double shareReaching(double[] redrawn, double error) {
        long reaching =
                Arrays.stream(redrawn).filter(e -> e >= error - ROUNDING).count();
        return (1.0 + reaching) / (REDRAWS + 1);
    }

    private static List<List<Prediction>> binned(List<Prediction> predictions, int binCount) {
        List<List<Prediction>> bins = new ArrayList<>();
        for (int b = 0; b < binCount; b++) {
            bins.add(new ArrayList<>());
        }
        for (Prediction prediction : predictions) {
            bins.get(Math.min((int) (binCount * prediction.score()), binCount - 1))
                    .add(prediction);
        }
        return bins;
    }
}
