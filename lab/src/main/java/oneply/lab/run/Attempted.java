package oneply.lab.run;

import org.jspecify.annotations.Nullable;

/**
 * A call is about to be made. It is committed first, so that one lost in flight still counts.
 *
 * @param step names the call within its unit
 * @param reservedUsd the most that it can cost; null if the price is unknown
 */
public record Attempted(long unit, String step, @Nullable Double reservedUsd) implements Event {}
