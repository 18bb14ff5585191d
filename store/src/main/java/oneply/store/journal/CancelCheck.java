package oneply.store.journal;

import java.util.function.Supplier;

/**
 * Lets long work be given up at its next read of events. An interrupt would not do: it closes whichever file channel is
 * in use, and with that the lock by which a run is owned.
 */
public final class CancelCheck {
    private static final ThreadLocal<Runnable> CHECK = ThreadLocal.withInitial(() -> () -> {});

    private CancelCheck() {}

    /** Does the work on this thread. {@code check} runs before each read of events, and ends the work by throwing. */
    public static <T> T guarding(Runnable check, Supplier<T> work) {
        Runnable outer = CHECK.get();
        CHECK.set(check);
        try {
            return work.get();
        } finally {
            CHECK.set(outer);
        }
    }

    static void pass() {
        CHECK.get().run();
    }
}
