package oneply.lab.run;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells all the workers of a run to start nothing new. Calls in flight are paid for, so they may finish. */
public final class StopSignal {
    private final CountDownLatch raised = new CountDownLatch(1);
    private volatile @Nullable Outcome outcome;

    /** The first outcome stands, except that a failure is never hidden behind a limit or a stop by hand. */
    public synchronized void raise(Outcome next) {
        Outcome first = outcome;
        if (first == null || (first.status() == Status.STOPPED && next.status() == Status.FAILED)) {
            outcome = next;
        }
        raised.countDown();
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Throws {@link Halt} once the signal is raised. */
    public void check() {
        Outcome current = outcome;
        if (current != null) {
            throw new Halt(current);
        }
    }

    /** Sleeps, unless or until the signal is raised. */
    public void pause(Duration duration) throws InterruptedException {
        if (raised.await(duration.toNanos(), TimeUnit.NANOSECONDS)) {
            check();
        }
    }
}
