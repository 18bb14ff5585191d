package oneply.lab.run;

import java.util.List;
import oneply.lab.decision.Reply;
import org.jspecify.annotations.Nullable;

/**
 * A call was answered.
 *
 * @param sent false if the request did not fit the model's window, and was refused here without a call; false
 *     too for a {@link #recorded} answer
 * @param costUsd null if unknown
 */
public record Answered(
        long unit,
        String step,
        String model,
        boolean sent,
        Reply reply,
        double latencyMs,
        @Nullable Double reservedUsd,
        @Nullable Double costUsd)
        implements Event {
    /** Whether the answer was given elsewhere, so that neither its latency nor its cost is known. */
    public boolean recorded() {
        return !sent && costUsd == null;
    }

    /** What the calls took together; NaN if any is recorded. */
    public static double latencyMs(List<Answered> calls) {
        return calls.stream()
                .mapToDouble(call -> call.recorded() ? Double.NaN : call.latencyMs)
                .sum();
    }
}
