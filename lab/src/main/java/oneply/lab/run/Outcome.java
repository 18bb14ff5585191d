package oneply.lab.run;

import org.jspecify.annotations.Nullable;

/** How a run ended, with the cause in words where the reason alone does not tell it. */
public record Outcome(StopReason reason, @Nullable String message) {
    public static final Outcome COMPLETED = new Outcome(StopReason.COMPLETED, null);
    public static final Outcome BY_HAND = new Outcome(StopReason.BY_HAND, null);

    public Status status() {
        return reason.status();
    }
}
