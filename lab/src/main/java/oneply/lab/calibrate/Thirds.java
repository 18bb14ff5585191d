package oneply.lab.calibrate;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Temperature;
import oneply.lab.stats.Thresholds;

/** Samples in three seeded parts, and what is fitted on the first two. Samples of one key stay together. */
record Thirds(long seed, List<Sample> forTemperature, List<Sample> forThresholds, List<Sample> heldOut) {
    static final int FEWEST_KEYS = 15;

    static Thirds of(List<Sample> samples, long seed) {
        long lots = Seeds.derive(seed, "split");
        Map<String, List<Sample>> byKey = samples.stream().collect(Collectors.groupingBy(Sample::key));
        List<List<Sample>> drawn = byKey.keySet().stream()
                .sorted(Comparator.<String>comparingLong(key -> Seeds.derive(lots, key))
                        .thenComparing(Comparator.naturalOrder()))
                .map(byKey::get)
                .toList();
        int third = drawn.size() / 3;
        return new Thirds(
                seed, part(drawn, 0, third), part(drawn, third, 2 * third), part(drawn, 2 * third, drawn.size()));
    }

    /** {@code model} is as its run names it, and the other arguments are those of {@link Fit}. */
    Fit fit(
            String model,
            ModelDeclaration.Kind kind,
            Collection<String> versions,
            String run,
            String conditions,
            int horizon,
            List<String> questions,
            FitTerms terms) {
        Temperature temperature = Temperature.fit(
                forTemperature.stream()
                        .flatMap(sample -> Stream.ofNullable(sample.example()))
                        .toList(),
                floor(kind));
        return new Fit(
                model,
                versions.isEmpty() ? null : String.join(", ", versions),
                run,
                conditions,
                horizon,
                temperature.value(),
                temperature.floor(),
                terms.alpha(),
                Thresholds.conformal(scores(temperature), terms.alpha()),
                terms.risk(),
                Thresholds.abstain(confidences(temperature), terms.risk()),
                questions);
    }

    Stream<Sample> fittedOn() {
        return Stream.concat(forTemperature.stream(), forThresholds.stream());
    }

    Recalibration.Split split() {
        return new Recalibration.Split(seed, forTemperature.size(), forThresholds.size(), heldOut.size());
    }

    /** Takes the Brier scores of the held-out samples, before and after the fit. */
    FitVerdict verdict(Fit fit, HeldOut after, double[] was, double[] now) {
        return new FitVerdict(
                fit,
                split(),
                (int) forThresholds.stream()
                        .filter(sample -> sample.example() != null)
                        .count(),
                after,
                Mean.of(
                        IntStream.range(0, was.length)
                                .mapToDouble(i -> now[i] - was[i])
                                .toArray(),
                        -Brier.WORST,
                        Brier.WORST));
    }

    private static List<Sample> part(List<List<Sample>> drawn, int from, int to) {
        return drawn.subList(from, to).stream().flatMap(List::stream).toList();
    }

    /** Half the step to which a provider rounds, as its answers show it. */
    private double floor(ModelDeclaration.Kind kind) {
        int decimals = forTemperature.stream().mapToInt(Sample::decimals).max().orElseThrow();
        boolean rounded = kind == ModelDeclaration.Kind.HOSTED && decimals < Sample.UNROUNDED;
        return rounded ? 0.5 / StrictMath.pow(10, decimals) : LogLoss.FLOOR;
    }

    /** A refusal has no set, so it takes the worst score. */
    private double[] scores(Temperature temperature) {
        return forThresholds.stream()
                .mapToDouble(sample ->
                        sample.example() == null ? 1 : 1 - sample.example().bestRight(temperature))
                .toArray();
    }

    private List<Prediction> confidences(Temperature temperature) {
        return forThresholds.stream()
                .flatMap(sample -> Stream.ofNullable(sample.example())
                        .map(example -> new Prediction(example.confidence(temperature), sample.correct())))
                .toList();
    }
}
