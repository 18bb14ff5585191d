package oneply.lab.task;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Unlisted;
import oneply.lab.stats.Brier;

/**
 * One answer beside its label.
 *
 * @param expected the indexes of the right outcomes
 */
public record Marked(Item item, Question question, List<Integer> expected, Answer answer) {
    /** By the questions' names, in the order in which they first come. */
    public static Map<String, List<Marked>> byQuestion(List<Marked> answers) {
        return answers.stream().collect(groupingBy(marked -> marked.question.name(), LinkedHashMap::new, toList()));
    }

    /** A refusal is wrong. */
    public boolean correct() {
        return answer instanceof Answer.Given given && expected.contains(given.choice());
    }

    public boolean refused() {
        return answer instanceof Answer.Refusal;
    }

    /** The probability that a score credits to the right outcomes; 0 for a refusal. */
    public double onExpected() {
        if (!(answer instanceof Answer.Given given)) {
            return 0;
        }
        List<Double> scored = Unlisted.against(given, expected::contains);
        return Math.min(1, expected.stream().mapToDouble(scored::get).sum());
    }

    /** From 0 to 2, with the right outcomes as one class. */
    public double brier() {
        return answer instanceof Answer.Given given
                ? Brier.ofSet(Unlisted.against(given, expected::contains), expected::contains)
                : Brier.WORST;
    }

    /** The keys of the right outcomes. Unlike indexes, they mean the same in items that order their options apart. */
    public List<String> rightKeys() {
        List<String> outcomes = question.outcomes();
        return expected.stream().map(outcomes::get).toList();
    }

    /** The accuracy of a guess. */
    public double chance() {
        return (double) expected.size() / question.outcomes().size();
    }

    /** The total probability on these keys; 0 for a refusal. */
    double probabilityOf(Collection<String> keys) {
        List<String> outcomes = question.outcomes();
        double total = 0;
        for (int i = 0; i < outcomes.size(); i++) {
            if (answer instanceof Answer.Given given && keys.contains(outcomes.get(i))) {
                total += given.probabilities().get(i);
            }
        }
        return total;
    }
}
