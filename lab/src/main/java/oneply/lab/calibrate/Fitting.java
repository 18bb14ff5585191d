package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.Questions;
import oneply.lab.run.EventSource;
import oneply.lab.stats.Thresholds;

/**
 * Fits a stored benchmark on two thirds of its mate positions, and judges the fit on the rest. It calls no model: all
 * that it gives is a function of the run and the terms.
 */
public final class Fitting {
    private final BenchSettings settings;
    private final EventSource events;
    private final FitTerms terms;
    private final Thirds thirds;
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
        if (answered < Thirds.FEWEST_KEYS) {
            throw new BadInputException("run " + run + " is too small to calibrate: it has " + answered
                    + " mate positions with a move. A fit needs " + Thirds.FEWEST_KEYS + ", and an abstain threshold "
                    + 3 * Thresholds.FIRST_ANSWERS + ". Run a larger benchmark.");
        }
        thirds = Thirds.of(samples, terms.seed());
        fit = thirds.fit(
                settings.model(),
                settings.declaration().kind(),
                versions,
                run,
                settings.optionPolicy() + ", in the " + settings.format().name().toLowerCase(Locale.ROOT) + " format",
                settings.horizon(),
                List.of(),
                terms);
    }

    public SeenPositions seen() {
        return SeenPositions.of(thirds.fittedOn().map(Sample::key));
    }

    public Recalibration report() {
        Set<Long> units = thirds.heldOut().stream().map(Sample::unit).collect(Collectors.toSet());
        HeldOutCard before = new HeldOutCard(settings, terms.alpha());
        HeldOutCard after = new HeldOutCard(settings, terms.alpha());
        Trials.read(events, trial -> {
            if (units.contains(trial.position().unit())) {
                before.add(trial);
                after.add(trial.move() instanceof Answer.Given move ? trial.withMove(fit.apply(move, false)) : trial);
            }
        });
        FitVerdict words = thirds.verdict(fit, after.result(), before.brierScores(), after.brierScores());
        List<String> cautions = new ArrayList<>(labels.cautions());
        cautions.addAll(settings.declaration().caveats());
        cautions.addAll(settings.setNotes());
        if (scored < settings.positions()) {
            cautions.add("The run is partial: " + scored + " of " + settings.positions() + " positions.");
        }
        cautions.addAll(words.cautions());
        return new Recalibration(
                words.verdict(),
                List.copyOf(cautions),
                fit,
                words.split(),
                before.result(),
                words.after(),
                words.brierChange(),
                null);
    }

    static BadInputException alreadyFitted(String run) {
        return new BadInputException(
                "run " + run + " is of a model that is already a fit. Calibrate a run of its base model.");
    }

    private static void requireUnfitted(Trial trial, String run) {
        if (trial.move() instanceof Answer.Given move && move.fitted() != null) {
            throw alreadyFitted(run);
        }
    }
}
