package oneply.lab.rating;

import org.jspecify.annotations.Nullable;

/**
 * An opponent with its nominal rating.
 *
 * @param spec what opens it as a player
 * @param label null if nobody has measured it
 * @param labelError the half-width of the label's own error, which no rating's interval includes; null if unknown
 */
public record Rung(
        String name,
        String spec,
        @Nullable Double label,
        @Nullable Double labelError) {}
