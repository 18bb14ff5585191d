package oneply.lab.calibrate;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.stats.Temperature;
import org.jspecify.annotations.Nullable;

/**
 * What was fitted to the move answers of one run.
 *
 * @param base the model that answered
 * @param baseVersion its version; null if it gave none
 * @param conditions the sheets and prompt of that run, in words
 * @param floor what a probability of zero is raised to before the temperature
 * @param setThreshold a prediction set holds each option whose probability is at least one less this
 * @param abstainBelow null if no threshold reaches the risk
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
        @Nullable Double abstainBelow) {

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
