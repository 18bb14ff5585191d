package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.Questions;
import oneply.lab.run.EventSource;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Temperature;
import oneply.lab.stats.Thresholds;

/**
 * Fits a stored benchmark on two thirds of its mate positions, and judges the fit on the rest. It calls no model: all
 * that it gives is a function of the run and the terms.
 */
public final class Fitting {
    private static final int FEWEST_POSITIONS = 15;

    private final BenchSettings settings;
    private final EventSource events;
    private final FitTerms terms;
    private final List<Sample> forTemperature;
    private final List<Sample> forThresholds;
    private final List<Sample> heldOut;
    private final Fit fit;
    private final LabelTally labels = new LabelTally();
    private int scored;

    public Fitting(String run, BenchSettings settings, EventSource events, FitTerms terms) {
        this.settings = settings;
        this.events = events;
        this.terms = terms;
        List<Sample> samples = new ArrayList<>();
        Set<String> versions = new TreeSet<>();
        Trials.read(events, trial -> {
            scored++;
            requireUnfitted(trial, run);
            Stream.ofNullable(trial.version()).forEach(versions::add);
            if (!trial.position().quiet()) {
                samples.add(Sample.of(trial));
                labels.add(Questions.MOVE, trial.move());
            }
        });
        long answered =
                samples.stream().filter(sample -> sample.example() != null).count();
        if (answered < FEWEST_POSITIONS) {
            throw new BadInputException("run " + run + " is too small to calibrate: it has " + answered
                    + " mate positions with a move. A fit needs " + FEWEST_POSITIONS + ", and an abstain threshold "
                    + 3 * Thresholds.FIRST_ANSWERS + ". Run a larger benchmark.");
        }
        long seed = Seeds.derive(terms.seed(), "split");
        samples.sort(Comparator.<Sample>comparingLong(sample -> Seeds.derive(seed, sample.key()))
                .thenComparing(Sample::key));
        int third = samples.size() / 3;
        forTemperature = samples.subList(0, third);
        forThresholds = samples.subList(third, 2 * third);
        heldOut = samples.subList(2 * third, samples.size());

        Temperature temperature = Temperature.fit(
                forTemperature.stream()
                        .flatMap(sample -> Stream.ofNullable(sample.example()))
                        .toList(),
                floor(settings, forTemperature));
        fit = new Fit(
                settings.model(),
                versions.isEmpty() ? null : String.join(", ", versions),
                run,
                settings.optionPolicy() + ", in the " + settings.format().name().toLowerCase(Locale.ROOT) + " format",
                settings.horizon(),
                temperature.value(),
                temperature.floor(),
                terms.alpha(),
                Thresholds.conformal(scores(forThresholds, temperature), terms.alpha()),
                terms.risk(),
                Thresholds.abstain(confidences(forThresholds, temperature), terms.risk()));
    }

    public SeenPositions seen() {
        return SeenPositions.of(
                Stream.concat(forTemperature.stream(), forThresholds.stream()).map(Sample::key));
    }

    public Recalibration report() {
        Set<Long> units = heldOut.stream().map(Sample::unit).collect(Collectors.toSet());
        HeldOutCard before = new HeldOutCard(settings, terms.alpha());
        HeldOutCard after = new HeldOutCard(settings, terms.alpha());
        Trials.read(events, trial -> {
            if (units.contains(trial.position().unit())) {
                before.add(trial);
                after.add(trial.move() instanceof Answer.Given move ? trial.withMove(fit.apply(move, false)) : trial);
            }
        });
        double[] was = before.brierScores();
        double[] now = after.brierScores();
        FitVerdict words = new FitVerdict(
                fit,
                new Recalibration.Split(terms.seed(), forTemperature.size(), forThresholds.size(), heldOut.size()),
                (int) forThresholds.stream()
                        .filter(sample -> sample.example() != null)
                        .count(),
                after.result(),
                Mean.of(
                        IntStream.range(0, was.length)
                                .mapToDouble(i -> now[i] - was[i])
                                .toArray(),
                        -Brier.WORST,
                        Brier.WORST));
        return new Recalibration(
                words.verdict(),
                Stream.concat(labels.cautions().stream(), words.cautions(settings, scored).stream())
                        .toList(),
                fit,
                words.split(),
                before.result(),
                words.after(),
                words.brierChange(),
                null);
    }

    private static void requireUnfitted(Trial trial, String run) {
        if (trial.move() instanceof Answer.Given move && move.fitted() != null) {
            throw new BadInputException(
                    "run " + run + " is of a model that is already a fit. Calibrate a run of its base model.");
        }
    }

    /** Half the step to which a provider rounds, as its answers show it. */
    private static double floor(BenchSettings settings, List<Sample> samples) {
        int decimals = samples.stream().mapToInt(Sample::decimals).max().orElseThrow();
        boolean rounded = settings.declaration().kind() == ModelDeclaration.Kind.HOSTED && decimals < Sample.UNROUNDED;
        return rounded ? 0.5 / StrictMath.pow(10, decimals) : LogLoss.FLOOR;
    }

    /** A refusal has no set, so it takes the worst score. */
    private static double[] scores(List<Sample> samples, Temperature temperature) {
        return samples.stream()
                .mapToDouble(sample ->
                        sample.example() == null ? 1 : 1 - sample.example().bestRight(temperature))
                .toArray();
    }

    private static List<Prediction> confidences(List<Sample> samples, Temperature temperature) {
        return samples.stream()
                .flatMap(sample -> Stream.ofNullable(sample.example())
                        .map(example -> new Prediction(example.confidence(temperature), sample.correct())))
                .toList();
    }
}
