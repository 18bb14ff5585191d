package oneply.lab.run;

import oneply.lab.decision.Reply;
import org.jspecify.annotations.Nullable;

/**
 * A call was answered.
 *
 * @param sent false if the request did not fit the model's window, and was refused here without a call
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
        implements Event {}
