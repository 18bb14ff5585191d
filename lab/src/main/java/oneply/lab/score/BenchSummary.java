package oneply.lab.score;

import java.util.List;
import java.util.Map;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * Every metric of a benchmark run. Intervals are 95%, and an undefined number is null.
 *
 * @param verdict a few sentences on what the result does and does not show
 * @param cautions what a reader must know before quoting a number
 * @param groups the groups that have a scored position, shallowest first and {@code quiet} last
 * @param puzzleRating null unless some puzzles have a published rating
 * @param calibration of the move question, over all mate groups
 * @param predictionSets null for a model that gives none
 * @param versions the model versions that answered
 * @param mistakes the wrong moves given with the most confidence
 */
public record BenchSummary(
        String verdict,
        List<String> cautions,
        Counts counts,
        Map<String, GroupScore> groups,
        List<Claim> claims,
        Reach reach,
        @Nullable PuzzleRating puzzleRating,
        Mate1Score mate1,
        DepthScore depth,
        Calibration calibration,
        AbstentionScore abstention,
        @Nullable PredictionSets predictionSets,
        Refusals refusals,
        Usage usage,
        List<String> versions,
        List<Mistake> mistakes) {

    /** How often each question was refused, over all positions. */
    public record Refusals(Rate move, Rate mate1, Rate depth) {}
}
