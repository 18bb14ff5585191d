package oneply.lab.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts a language model's answers that rest on little of its probability, or on labels that a server left out. */
public final class LabelTally {
    private static final double LOW_MASS = 0.5;
    private static final double LEAST_SHOWN = 0.001;

    /** Low mass is worth a caution from one answer in this many, to any one question. */
    private static final int OFTEN = 20;

    /** A longer list of questions would bury the point. */
    private static final int MOST_NAMED = 3;

    /** vLLM's name for {@link LabelPrompt#LABEL_MASS}. */
    private static final String VLLM_MASS = "label_mass";

    private final SortedMap<String, Count> byQuestion = new TreeMap<>();
    private double leastMass = 1;
    private double mostBound;

    private static final class Count {
        int answers;
        int low;
        int unlisted;
    }

    /** The label mass among an answer's provider figures; null unless the model answers by labels. */
    public static @Nullable Double mass(Map<String, Double> provider) {
        return provider.containsKey(VLLM_MASS) ? provider.get(VLLM_MASS) : provider.get(LabelPrompt.LABEL_MASS);
    }

    public void add(List<Question> questions, Reply reply) {
        for (int i = 0; i < questions.size(); i++) {
            add(questions.get(i).name(), reply.answers().get(i));
        }
    }

    public void add(String question, Answer answer) {
        if (answer instanceof Answer.Given given) {
            add(question, given.provider());
        }
    }

    public void add(String question, Map<String, Double> provider) {
        Double mass = mass(provider);
        if (mass == null) {
            return;
        }
        Count count = byQuestion.computeIfAbsent(question, first -> new Count());
        count.answers++;
        count.low += mass < LOW_MASS ? 1 : 0;
        count.unlisted += provider.getOrDefault(Unlisted.COUNT, 0.0) > 0 ? 1 : 0;
        leastMass = Math.min(leastMass, mass);
        mostBound = Math.max(mostBound, provider.getOrDefault(Unlisted.BOUND, 0.0));
    }

    /** The same whatever the order of the answers. */
    public List<String> cautions() {
        return cautions(", and gets no credit in log loss or Brier score.");
    }

    /** The same for a page that shows several models. */
    public List<String> cautionsAbout(String model) {
        return cautions(".").stream().map(caution -> model + ": " + caution).toList();
    }

    private List<String> cautions(String scoring) {
        List<String> cautions = new ArrayList<>();
        if (byQuestion.values().stream().anyMatch(count -> count.low * OFTEN >= count.answers)) {
            cautions.add(
                    "The label mass is low: the answers' labels held under half of the model's probability in "
                            + howOften(count -> count.low)
                            + (leastMass < LEAST_SHOWN ? ", at times under " : ", and as little as ")
                            + percent(leastMass)
                            + ". It wanted to write something else, and the probabilities shown are shares of that small part.");
        }
        if (byQuestion.values().stream().anyMatch(count -> count.unlisted > 0)) {
            cautions.add("The server's list of likeliest tokens left out a label in "
                    + howOften(count -> count.unlisted) + ". Such a label is unknown, and never held more than "
                    + percent(mostBound) + " of the model's probability. It is shown at the most that it could hold"
                    + scoring);
        }
        return cautions;
    }

    private String howOften(ToIntFunction<Count> part) {
        if (byQuestion.size() > MOST_NAMED) {
            return byQuestion.values().stream().mapToInt(part).sum() + " of "
                    + byQuestion.values().stream()
                            .mapToInt(count -> count.answers)
                            .sum() + " answers";
        }
        return byQuestion.entrySet().stream()
                .filter(question -> part.applyAsInt(question.getValue()) > 0)
                .map(question -> part.applyAsInt(question.getValue()) + " of " + question.getValue().answers + " "
                        + question.getKey() + " answers")
                .collect(Collectors.joining(" and "));
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * Math.max(LEAST_SHOWN, share));
    }
}
