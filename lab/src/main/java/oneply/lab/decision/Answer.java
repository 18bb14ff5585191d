package oneply.lab.decision;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A model's answer to one question. Indexes and list order follow {@link Question#outcomes()}. */
public sealed interface Answer {

    /** Stands for the answer to a question that was never put. It counts neither way. */
    static Answer notAsked() {
        return new Refusal("not asked");
    }

    default boolean asked() {
        return !equals(notAsked());
    }

    /** The model declined, or the question did not fit its window. */
    record Refusal(String reason) implements Answer {}

    /**
     * Says that the probabilities were tempered by us, and that the prediction set is ours.
     *
     * @param alpha the share of sets that may miss, which the fit fixed
     * @param abstainBelow our threshold; null if the fit has none, and any flag is then the model's own
     * @param seen whether the fit was made on this very position
     */
    record Fitted(
            double temperature, double alpha, @Nullable Double abstainBelow, boolean seen) {}

    /**
     * A probability for every outcome.
     *
     * @param choice the outcome that the model picked, which need not be its most likely one
     * @param probabilities normalised to a total of one
     * @param raw the values as reported, or null where they are the same
     * @param logits the network's outputs, where the model runs here
     * @param predictionSet null if the model gives none
     * @param abstain the model's own flag, or null if it has none
     * @param provider further figures of the provider, such as its own confidence, under its own names
     * @param fitted null unless a fit of ours has changed the answer
     */
    record Given(
            int choice,
            List<Double> probabilities,
            @Nullable List<Double> raw,
            @Nullable List<Double> logits,
            @Nullable List<Integer> predictionSet,
            @Nullable Boolean abstain,
            Map<String, Double> provider,
            @Nullable Fitted fitted)
            implements Answer {

        public Given {
            probabilities = List.copyOf(probabilities);
            if (choice < 0 || choice >= probabilities.size()) {
                throw new IllegalArgumentException("choice " + choice + " of " + probabilities.size() + " outcomes");
            }
        }

        /** Normalises {@code reported}, which must be finite, not negative and not all zero. */
        public static Given of(int choice, List<Double> reported) {
            double total = reported.stream().mapToDouble(Double::doubleValue).sum();
            if (!(total > 0) || Double.isInfinite(total) || Collections.min(reported) < 0) {
                throw new IllegalArgumentException("not a distribution: " + reported);
            }
            if (Math.abs(total - 1) < 1e-12) {
                return new Given(choice, reported, null, null, null, null, Map.of(), null);
            }
            List<Double> normalised = reported.stream().map(p -> p / total).toList();
            return new Given(choice, normalised, List.copyOf(reported), null, null, null, Map.of(), null);
        }

        /** Picks the most likely outcome, the first on a tie. */
        public static Given mostLikely(List<Double> reported) {
            return of(reported.indexOf(Collections.max(reported)), reported);
        }

        /** The top probability: the one meaning of confidence that holds for every model. */
        public double confidence() {
            return Collections.max(probabilities);
        }

        public boolean fittedOnThis() {
            return fitted != null && fitted.seen();
        }

        public boolean choseMostLikely() {
            return probabilities.get(choice) >= confidence();
        }

        public Given withLogits(List<Double> values) {
            return new Given(choice, probabilities, raw, List.copyOf(values), predictionSet, abstain, provider, fitted);
        }

        public Given withPredictionSet(@Nullable List<Integer> outcomes) {
            return new Given(choice, probabilities, raw, logits, outcomes, abstain, provider, fitted);
        }

        public Given withAbstain(@Nullable Boolean flag) {
            return new Given(choice, probabilities, raw, logits, predictionSet, flag, provider, fitted);
        }

        public Given withProvider(Map<String, Double> figures) {
            return new Given(choice, probabilities, raw, logits, predictionSet, abstain, figures, fitted);
        }
    }
}
