package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.stats.Thresholds;
import oneply.lab.task.Item;
import oneply.lab.task.Marked;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.Responses;

/**
 * Fits a stored quiz on two thirds of its answers to choice questions, and judges the fit on the rest. Rows with the
 * same state, and twins, stay in one part, so that nothing held out has been seen.
 */
public final class QuizFitting {
    private final QuizSettings settings;
    private final Responses responses;
    private final List<Marked> choices;
    private final Thirds thirds;
    private final Fit fit;

    public QuizFitting(String run, QuizSettings settings, Responses responses, FitTerms terms) {
        this.settings = settings;
        this.responses = responses;
        this.choices = responses.marked().stream()
                .filter(marked -> marked.question() instanceof Question.Choice)
                .toList();
        if (choices.stream()
                .anyMatch(marked -> marked.answer() instanceof Answer.Given given && given.fitted() != null)) {
            throw Fitting.alreadyFitted(run);
        }
        UnaryOperator<String> family = families(choices);
        List<Sample> samples = IntStream.range(0, choices.size())
                .mapToObj(i -> {
                    Marked marked = choices.get(i);
                    return Sample.of(
                            i, family.apply(marked.item().state()), marked.answer(), marked.expected()::contains);
                })
                .toList();
        long states = samples.stream()
                .filter(sample -> sample.example() != null)
                .map(Sample::key)
                .distinct()
                .count();
        if (states < Thirds.FEWEST_KEYS) {
            throw new BadInputException("run " + run + " is too small to calibrate: it has " + states
                    + " different states with an answered choice question. A fit needs " + Thirds.FEWEST_KEYS
                    + ", and an abstain threshold " + 3 * Thresholds.FIRST_ANSWERS
                    + ". Run a quiz with more choice questions.");
        }
        thirds = Thirds.of(samples, terms.seed());
        fit = thirds.fit(
                settings.model(),
                settings.declaration().kind(),
                responses.versions(),
                run,
                "the choice questions of " + settings.file(),
                Baseline.DEFAULT_HORIZON,
                List.copyOf(Marked.byQuestion(choices).keySet()),
                terms);
    }

    public SeenPositions seen() {
        return SeenPositions.of(
                thirds.fittedOn().map(sample -> marked(sample).item().state()).distinct());
    }

    public Recalibration report() {
        List<Marked> heldOut = thirds.heldOut().stream().map(this::marked).toList();
        ChoiceCard before = new ChoiceCard(heldOut, Request.DEFAULT_ALPHA);
        ChoiceCard after = new ChoiceCard(heldOut.stream().map(this::fitted).toList(), fit.alpha());
        FitVerdict words = thirds.verdict(
                fit, after.result(fit.alpha(), settings.seed()), before.brierScores(), after.brierScores());
        List<String> cautions = new ArrayList<>(responses.cautions(settings.declaration()));
        cautions.addAll(words.cautions());
        return new Recalibration(
                words.verdict(),
                cautions,
                fit,
                words.split(),
                before.result(fit.alpha(), settings.seed()),
                words.after(),
                words.brierChange(),
                null);
    }

    private Marked marked(Sample sample) {
        return choices.get((int) sample.unit());
    }

    private Marked fitted(Marked marked) {
        return marked.answer() instanceof Answer.Given given
                ? new Marked(marked.item(), marked.question(), marked.expected(), fit.apply(given, false))
                : marked;
    }

    /** Names each state by one of those that twins link it to. */
    private static UnaryOperator<String> families(List<Marked> answers) {
        Map<String, String> linked = new HashMap<>();
        UnaryOperator<String> family = state -> {
            String name = state;
            for (String next = linked.get(name); next != null; next = linked.get(name)) {
                name = next;
            }
            return name;
        };
        Map<String, String> firstTwins = new HashMap<>();
        for (Marked marked : answers) {
            Item item = marked.item();
            String fellow = item.twin() == null ? null : firstTwins.putIfAbsent(item.twin(), item.state());
            if (fellow != null && !family.apply(fellow).equals(family.apply(item.state()))) {
                linked.put(family.apply(item.state()), family.apply(fellow));
            }
        }
        return family;
    }
}
