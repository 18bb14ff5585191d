package oneply.app.kinds.bench;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/** What is needed to filter and page a benchmark's scored positions, with the confident mistakes first. */
public record PositionIndex(List<Entry> entries) {
    /** In the order in which they are listed. */
    public enum Result {
        WRONG,
        REFUSED,
        RIGHT,
        /** Answered, where there is no right move. */
        QUIET
    }

    /** The confidence of a refusal is null. */
    public record Entry(
            long unit,
            String group,
            boolean hard,
            Result outcome,
            @Nullable Double confidence) {
        static final Comparator<Entry> CONFIDENT_MISTAKES_FIRST = Comparator.comparing(Entry::outcome)
                .thenComparingDouble(entry -> -requireNonNullElse(entry.confidence(), 0.0))
                .thenComparingLong(Entry::unit);

        static Entry of(Trial trial) {
            Posed posed = trial.position();
            if (!(trial.move() instanceof Answer.Given given)) {
                return new Entry(posed.unit(), posed.group(), posed.hard(), Result.REFUSED, null);
            }
            Result result = posed.quiet() ? Result.QUIET : trial.correct() ? Result.RIGHT : Result.WRONG;
            return new Entry(posed.unit(), posed.group(), posed.hard(), result, given.confidence());
        }
    }
}
