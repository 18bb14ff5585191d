package oneply.store.accounts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An account, without its password.
 *
 * @param capUsd the most that it may spend in all; null without a cap
 * @param spentUsd its known bills, and the most that its other calls can have cost
 */
public record Member(String name, @Nullable Double capUsd, double spentUsd, Instant createdAt) {}
