package oneply.lab.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What every run has, whatever its kind. The amounts are those of {@link Spend}.
 *
 * @param label the user's name for the run
 */
public record RunRecord(
        String id,
        String kind,
        Status status,
        @Nullable StopReason stopReason,
        @Nullable String message,
        Instant startedAt,
        String productVersion,
        long calls,
        @Nullable Double costUsd,
        double unconfirmedUsd,
        @Nullable String label) {
    /** A run without a label. */
    public RunRecord(
            String id,
            String kind,
            Status status,
            @Nullable StopReason stopReason,
            @Nullable String message,
            Instant startedAt,
            String productVersion,
            long calls,
            @Nullable Double costUsd,
            double unconfirmedUsd) {
        this(id, kind, status, stopReason, message, startedAt, productVersion, calls, costUsd, unconfirmedUsd, null);
    }
}
