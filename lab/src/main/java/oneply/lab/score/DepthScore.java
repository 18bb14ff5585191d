package oneply.lab.score;

import java.util.List;
import java.util.Map;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * "How soon is there mate?", pooled over all groups: right when the most likely level is. A refusal is wrong.
 *
 * @param majorityRate the accuracy of always giving the commonest level
 * @param recall by true level: {@code none} (no mate within two), {@code mate1} and {@code mate2}
 * @param confusion a row for each true level and a column for each level named, in that order
 * @param ties answers with several most likely levels, which a seeded lot decided
 */
public record DepthScore(
        int n,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        @Nullable Double majorityRate,
        Map<String, Rate> recall,
        List<List<Integer>> confusion,
        int ties) {

    /** The names of the levels, by index. */
    public static final List<String> LEVELS = List.of("none", "mate1", "mate2");

    static DepthScore of(List<Mark> marks) {
        Confusion confusion = new Confusion(LEVELS, marks, Mark::depthTruth, mark -> mark.depthVerdict);
        Rate accuracy = confusion.accuracy();
        return new DepthScore(
                marks.size(),
                accuracy.value(),
                accuracy.low(),
                accuracy.high(),
                confusion.majorityRate(),
                confusion.recall(),
                confusion.matrix(),
                Marks.count(marks, mark -> mark.depthTied));
    }
}
