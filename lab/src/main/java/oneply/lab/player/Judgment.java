package oneply.lab.player;

import java.util.List;
import java.util.Map;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a model read and said at one turn.
 *
 * @param options in the order offered
 * @param cap the model's option limit; null if it has none
 * @param predictionSet moves in UCI; null if the model gives no set
 * @param fitted null unless the set and the tempered probabilities are ours
 * @param mate1 the probability of a mate in one; null if not asked, or refused
 * @param depth the probability of each level of the depth question; likewise
 */
public record Judgment(
        String state,
        String instructions,
        List<Candidate> options,
        int offered,
        @Nullable Integer cap,
        double confidence,
        boolean choseMostLikely,
        boolean abstained,
        Abstention.Source abstainSource,
        @Nullable List<String> predictionSet,
        Answer.@Nullable Fitted fitted,
        Map<String, Double> provider,
        @Nullable Double mate1,
        @Nullable List<Double> depth,
        @Nullable String version) {

    /** One offered move. The model read {@code key} and {@code description}; {@code san} has the mark, for display. */
    public record Candidate(String uci, String san, String key, String description, double probability) {}
}
