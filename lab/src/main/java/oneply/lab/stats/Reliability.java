package oneply.lab.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A reliability diagram, and its expected calibration error beside what a calibrated forecaster would score by luck.
 *
 * @param noiseFloor the mean error when the outcomes are redrawn from the stated probabilities
 * @param p how often a redraw errs at least as much as was observed
 * @param overconfidence the mean probability less the share of events that happened
 * @param approximate whether the redraws of a large bin came from a normal curve
 * @param equalCount whether the bins hold about as many predictions each, and span only those. Otherwise they are of
 *     equal width.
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
        boolean equalCount,
        List<Bin> bins) {
    private static final int REDRAWS = 2_000;
    private static final int TEN_BINS_FROM = 300;
    private static final double CROWD = 0.8;
    private static final int FEWEST_IN_A_BIN = 5;
    private static final double ROUNDING = 1e-12;

    /** With bins of equal width. */
    public Reliability(
            int n,
            @Nullable Double ece,
            @Nullable Double noiseFloor,
            @Nullable Double p,
            @Nullable Double overconfidence,
            boolean approximate,
            int binCount,
            List<Bin> bins) {
        this(n, ece, noiseFloor, p, overconfidence, approximate, binCount, false, bins);
    }

    /** The predictions from {@code from} up to {@code to}: their mean probability, and how often they came true. */
    public record Bin(double from, double to, double confidence, Rate observed) {}

    /**
     * Five bins below 300 predictions, ten from there. They are of equal width, unless one would hold four fifths of the
     * predictions, where errors of both signs would cancel unseen, and bins of equal count can part them.
     */
    public static Reliability of(List<Prediction> predictions, long seed) {
        int n = predictions.size();
        int binCount = n < TEN_BINS_FROM ? 5 : 10;
        List<List<Prediction>> binned = byWidth(predictions, binCount);
        if (n >= 2 * FEWEST_IN_A_BIN && crowded(binned, n)) {
            List<List<Prediction>> parted = byCount(predictions, Math.min(binCount, n / FEWEST_IN_A_BIN));
            if (!crowded(parted, n)) {
                return ofBins(parted, true, seed);
            }
        }
        return ofBins(binned, false, seed);
    }

    /** Bins of equal width. */
    public static Reliability of(List<Prediction> predictions, int binCount, long seed) {
        return ofBins(byWidth(predictions, binCount), false, seed);
    }

    private static Reliability ofBins(List<List<Prediction>> binned, boolean equalCount, long seed) {
        int binCount = binned.size();
        int n = binned.stream().mapToInt(List::size).sum();
        if (n == 0) {
            return new Reliability(0, null, null, null, null, false, binCount, List.of());
        }
        List<Bin> bins = new ArrayList<>();
        double[] redrawn = new double[REDRAWS];
        Random random = new Random(seed);
        double error = 0;
        double excess = 0;
        boolean approximate = false;
        for (int b = 0; b < binCount; b++) {
            List<Prediction> members = binned.get(b);
            if (members.isEmpty()) {
                continue;
            }
            double[] scores = members.stream().mapToDouble(Prediction::score).toArray();
            double expected = Arrays.stream(scores).sum();
            Rate observed = Rate.of(members, Prediction::happened);
            double from = equalCount ? scores[0] : (double) b / binCount;
            double to = equalCount ? scores[scores.length - 1] : (b + 1.0) / binCount;
            bins.add(new Bin(from, to, expected / scores.length, observed));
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
                n,
                error,
                floor,
                shareReaching(redrawn, error),
                excess,
                approximate,
                binCount,
                equalCount,
                List.copyOf(bins));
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

    private static boolean crowded(List<List<Prediction>> bins, int n) {
        return bins.stream().anyMatch(bin -> bin.size() >= CROWD * n);
    }

    /** Equal probabilities share a bin, that of their middle rank, or the order of the answers would decide the error. */
    private static List<List<Prediction>> byCount(List<Prediction> predictions, int binCount) {
        Map<Double, List<Prediction>> equals = predictions.stream()
                .collect(Collectors.groupingBy(Prediction::score, TreeMap::new, Collectors.toList()));
        Map<Long, List<Prediction>> bins = new TreeMap<>();
        long below = 0;
        for (List<Prediction> equal : equals.values()) {
            long bin = (2 * below + equal.size()) * binCount / (2L * predictions.size());
            bins.computeIfAbsent(bin, first -> new ArrayList<>()).addAll(equal);
            below += equal.size();
        }
        return List.copyOf(bins.values());
    }

    private static List<List<Prediction>> byWidth(List<Prediction> predictions, int binCount) {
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
