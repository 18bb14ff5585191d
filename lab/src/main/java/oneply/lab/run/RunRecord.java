package oneply.lab.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What every run has, whatever its kind. The amounts are those of {@link Spend}. */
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
        double unconfirmedUsd) {}
