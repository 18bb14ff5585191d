package oneply.lab.decision;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attempt that brought no answer. The message names the cause and the remedy, and never holds a key. */
public final class CallFailure extends Exception {
    private final Kind kind;
    private final boolean mayBeBilled;
    private final @Nullable Duration retryAfter;

    /** What the caller should do next. */
    public enum Kind {
        /** Try again after a pause. */
        TRANSIENT,
        /** Try again, and slow every other call to this model too. */
        RATE_LIMITED,
        /** Another attempt would fail in the same way. */
        PERMANENT
    }

    /**
     * Describes a failed attempt.
     *
     * @param mayBeBilled false only where the provider certainly did no paid work
     * @param retryAfter the pause that the provider asked for
     */
    public CallFailure(Kind kind, String message, boolean mayBeBilled, @Nullable Duration retryAfter) {
        super(message);
        this.kind = kind;
        this.mayBeBilled = mayBeBilled;
        this.retryAfter = retryAfter;
    }

    public Kind kind() {
        return kind;
    }

    public boolean mayBeBilled() {
        return mayBeBilled;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
