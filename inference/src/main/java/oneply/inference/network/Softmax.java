package oneply.inference.network;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.fault.FaultException;

/** From logits to an answer, in double precision. */
public final class Softmax {
    private Softmax() {}

    /** The most likely outcome, with the logits as they were before the temperature. */
    public static Answer.Given answer(List<Double> logits, double temperature) {
        requireFinite(temperature);
        logits.forEach(Softmax::requireFinite);
        double top = Collections.max(logits);
        List<Double> weights = logits.stream()
                .map(logit -> Math.exp((logit - top) / temperature))
                .toList();
        double total = weights.stream().mapToDouble(Double::doubleValue).sum();
        return Answer.Given.mostLikely(
                        weights.stream().map(weight -> weight / total).toList())
                .withLogits(logits);
    }

    public static void requireFinite(double output) {
        if (!Double.isFinite(output)) {
            throw new FaultException("The network's output is not a number, so its weights are damaged."
                    + " Download or copy them again.");
        }
    }

    /** The expected level of a score. */
    public static double meanLevel(Answer.Given answer) {
        List<Double> probabilities = answer.probabilities();
        return IntStream.range(0, probabilities.size())
                .mapToDouble(level -> level * probabilities.get(level))
                .sum();
    }
}
