package oneply.app.server.access;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sound request that this caller may not make, or not now. The message is fit to show to anybody. */
public final class RefusedException extends RuntimeException {
    private final Reason reason;
    private final @Nullable Duration retryAfter;

    public enum Reason {
        NOT_SIGNED_IN,
        FORBIDDEN,
        TOO_LARGE,
        TOO_MANY
    }

    public RefusedException(Reason reason, String message) {
        this(reason, message, null);
    }

    RefusedException(Reason reason, String message, @Nullable Duration retryAfter) {
        super(message);
        this.reason = reason;
        this.retryAfter = retryAfter;
    }

    public static RefusedException busy() {
        return new RefusedException(
                Reason.TOO_MANY,
                "The server is busy with other readers. Try again in a moment.",
                Duration.ofSeconds(5));
    }

    public Reason reason() {
        return reason;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
