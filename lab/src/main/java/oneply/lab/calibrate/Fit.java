package oneply.lab.calibrate;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Questions;
import oneply.lab.stats.Temperature;
import org.jspecify.annotations.Nullable;

/**
 * What was fitted to the move answers of a benchmark, or to the choice questions of a quiz.
 *
 * @param base the model that answered
 * @param baseVersion its version; null if it gave none
 * @param conditions the sheets and prompt of that run, in words
 * @param floor what a probability of zero is raised to before the temperature
 * @param setThreshold a prediction set holds each option whose probability is at least one less this
 * @param abstainBelow null if no threshold reaches the risk
 * @param questions the names of a quiz's choice questions; empty for a fit to moves
 */
public record Fit(
        String base,
        @Nullable String baseVersion,
        String run,
        String conditions,
        int horizon,
        double temperature,
        double floor,
        double alpha,
        double setThreshold,
        double risk,
        @Nullable Double abstainBelow,
        List<String> questions) {
    public Fit {
        questions = List.copyOf(requireNonNullElse(questions, List.of()));
    }

    /** A fit to moves. */
    public Fit(
            String base,
            @Nullable String baseVersion,
            String run,
            String conditions,
            int horizon,
            double temperature,
            double floor,
            double alpha,
            double setThreshold,
            double risk,
            @Nullable Double abstainBelow) {
        this(
                base,
                baseVersion,
                run,
                conditions,
                horizon,
                temperature,
                floor,
                alpha,
                setThreshold,
                risk,
                abstainBelow,
                List.of());
    }

    public boolean ofMoves() {
        return questions.isEmpty();
    }

    boolean changes(Question question) {
        return ofMoves()
                ? question.name().equals(Questions.MOVE)
                : question instanceof Question.Choice && questions.contains(question.name());
    }

    /** The same choice, with our probabilities, set and flag. {@code raw} keeps what the base model reported. */
    Answer.Given apply(Answer.Given answer, boolean seen) {
        List<Double> scaled = new Temperature(temperature, floor).scale(answer.probabilities());
        double confidence =
                scaled.stream().mapToDouble(Double::doubleValue).max().orElseThrow();
        return new Answer.Given(
                answer.choice(),
                scaled,
                answer.raw() == null ? answer.probabilities() : answer.raw(),
                answer.logits(),
                IntStream.range(0, scaled.size())
                        .filter(option -> 1 - scaled.get(option) <= setThreshold)
                        .boxed()
                        .toList(),
                abstainBelow == null ? answer.abstain() : Boolean.valueOf(confidence < abstainBelow),
                answer.provider(),
                new Answer.Fitted(temperature, alpha, abstainBelow, seen));
    }
}
