package oneply.lab.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A question as a language model reads it: one user message, whose answer is the label of an outcome. The wording is
 * that of SGLang's and vLLM's decision routes, so that probabilities compare with theirs.
 *
 * @param labels for each outcome, the spellings whose probabilities are added up
 */
public record LabelPrompt(String message, List<List<String>> labels) {
    /** In {@link Answer.Given#provider}: the labels' share of the probability of the whole vocabulary. */
    public static final String LABEL_MASS = "x_label_mass";

    /** A to Z, then AA to ZZ. A model uses those that are one token for it. */
    public static final List<String> LETTERS = Stream.concat(
                    alphabet(), alphabet().flatMap(first -> alphabet().map(first::concat)))
            .toList();

    /** A level's label is one digit. */
    public static final int MOST_LEVELS = 10;

    /** The {@code letters} label the options of a choice, and are at least as many as it has. */
    public static LabelPrompt of(String state, Question question, List<String> letters) {
        List<String> lines = new ArrayList<>();
        List<List<String>> labels = new ArrayList<>();
        if (question instanceof Question.Choice choice) {
            lines.add("Question: " + choice.instructions());
            for (Option option : choice.options()) {
                String letter = letters.get(labels.size());
                lines.add(letter + ": " + option.key()
                        + (option.description().isEmpty() ? "" : " - " + option.description()));
                labels.add(List.of(letter));
            }
            lines.add("Answer with the letter of one option only.");
        } else if (question instanceof Question.Score score) {
            lines.add("Question: " + score.instructions());
            for (String level : score.levels()) {
                String digit = Integer.toString(labels.size());
                lines.add(digit + ": " + level);
                labels.add(List.of(digit));
            }
            lines.add("Answer with the number of one level only.");
        } else {
            lines.add("Is the following true? " + question.instructions());
            lines.add("Answer with yes or no only.");
            // Small models put nearly all their weight on the capitals.
            labels.addAll(List.of(List.of("no", "No"), List.of("yes", "Yes")));
        }
        return new LabelPrompt(state + "\n\n" + String.join("\n", lines), List.copyOf(labels));
    }

    private static Stream<String> alphabet() {
        return IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString);
    }
}
