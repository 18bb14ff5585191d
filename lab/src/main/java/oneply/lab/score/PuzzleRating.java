package oneply.lab.score;

import java.util.List;
import java.util.function.ToDoubleFunction;
import oneply.lab.bench.BenchSettings;
import oneply.lab.stats.FittedRating;
import org.jspecify.annotations.Nullable;

/**
 * The rating that the model's first moves imply on puzzles with a published rating, beside those that a guess and the
 * rivals earn on the same sheets.
 *
 * @param label what the figure is tied to; it must be shown with it
 */
public record PuzzleRating(
        int n,
        String label,
        FittedRating model,
        FittedRating chance,
        FittedRating checkSpotter,
        FittedRating fewestReplies,
        @Nullable FittedRating instinct) {

    /** Without instinct's rating. */
    public PuzzleRating(
            int n,
            String label,
            FittedRating model,
            FittedRating chance,
            FittedRating checkSpotter,
            FittedRating fewestReplies) {
        this(n, label, model, chance, checkSpotter, fewestReplies, null);
    }

    static @Nullable PuzzleRating of(List<Mark> mates, BenchSettings settings) {
        List<Mark> rated = Marks.where(mates, mark -> !Float.isNaN(mark.rating));
        if (rated.isEmpty()) {
            return null;
        }
        return new PuzzleRating(
                rated.size(),
                "First move only, chosen from " + settings.optionPolicy()
                        + ". Guessing inflates it, so it compares only with ratings on the same sheets,"
                        + " never with a person's.",
                fit(rated, mark -> mark.correct ? 1 : 0),
                fit(rated, Rival.CHANCE::expected),
                fit(rated, Rival.CHECK_SPOTTER::expected),
                fit(rated, Rival.FEWEST_REPLIES::expected),
                fit(rated, Rival.INSTINCT::expected));
    }

    private static FittedRating fit(List<Mark> rated, ToDoubleFunction<Mark> score) {
        return FittedRating.of(Marks.column(rated, mark -> mark.rating), Marks.column(rated, score));
    }
}
