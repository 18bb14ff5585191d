package oneply.lab.score;

import java.util.List;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/** Move accuracy on some mate positions, beside the exact expected scores of a guess and the rivals on their sheets. */
public record Slice(
        int n,
        int correct,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        @Nullable Double chance,
        @Nullable Double checkSpotter,
        @Nullable Double fewestReplies,
        @Nullable Double instinct) {

    /** Without instinct's score. */
    public Slice(
            int n,
            int correct,
            @Nullable Double accuracy,
            @Nullable Double accuracyLow,
            @Nullable Double accuracyHigh,
            @Nullable Double chance,
            @Nullable Double checkSpotter,
            @Nullable Double fewestReplies) {
        this(n, correct, accuracy, accuracyLow, accuracyHigh, chance, checkSpotter, fewestReplies, null);
    }

    static Slice of(List<Mark> marks) {
        Rate rate = Rate.of(marks, mark -> mark.correct);
        return new Slice(
                rate.n(),
                rate.k(),
                rate.value(),
                rate.low(),
                rate.high(),
                Marks.mean(marks, Rival.CHANCE::expected),
                Marks.mean(marks, Rival.CHECK_SPOTTER::expected),
                Marks.mean(marks, Rival.FEWEST_REPLIES::expected),
                Marks.mean(marks, Rival.INSTINCT::expected));
    }
}
