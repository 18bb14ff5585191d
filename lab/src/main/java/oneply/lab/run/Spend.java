package oneply.lab.run;

import org.jspecify.annotations.Nullable;

/**
 * What a run has used.
 *
 * @param calls every attempt: answered, failed, or lost in flight
 * @param costUsd what is known to be billed; null if a price or a token count is unknown
 * @param unconfirmedUsd the most that attempts without a known bill can add to that
 */
public record Spend(long calls, @Nullable Double costUsd, double unconfirmedUsd) {}
