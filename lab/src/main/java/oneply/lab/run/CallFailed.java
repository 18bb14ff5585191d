package oneply.lab.run;

import org.jspecify.annotations.Nullable;

/**
 * An attempt brought no usable answer.
 *
 * @param costUsd null if the provider may have billed it
 */
public record CallFailed(
        long unit,
        String step,
        String cause,
        @Nullable Double reservedUsd,
        @Nullable Double costUsd) implements Event {}
