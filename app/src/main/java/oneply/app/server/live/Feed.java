package oneply.app.server.live;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import oneply.lab.run.Status;
import oneply.store.journal.StoredEvent;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * Tells any number of watchers when a run's journal has grown. Whoever waits first looks at the journal for all, and
 * nothing is queued for anybody: a watcher that falls behind reads from the journal at its own speed.
 */
public final class Feed {
    private static final long LOOK_EVERY_MS = 5;
    private static final int LOOKS_PER_STATUS = 40;
    private static final int MOST_SHARED = 64;

    private final StoredRun run;
    private boolean looking;
    private long looks;
    private News latest = new News(0, Status.RUNNING);
    private volatile Shared shared = new Shared(0, 0, List.of());

    /** The newest event's number, and the status just before it was read: a run at rest has nothing past it. */
    public record News(long through, Status status) {}

    /** The events that the last look found, so that watchers who keep up need not each read them. */
    private record Shared(long after, long through, List<StoredEvent> events) {}

    Feed(StoredRun run) {
        this.run = run;
    }

    /** Returns once there are events past this number, the run is at rest, or the patience is used up. */
    public News await(long after, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        synchronized (this) {
            long seen = looks;
            while (looking) {
                long left = deadline - System.nanoTime();
                if (latest.through() > after || left <= 0) {
                    return new News(latest.through(), Status.RUNNING);
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
            if (latest.through() > after) {
                // Only a look that ended during this call says anything about the status now.
                return looks > seen ? latest : new News(latest.through(), Status.RUNNING);
            }
            looking = true;
        }
        News found = null;
        try {
            found = look(after, deadline);
            return found;
        } finally {
            publish(found);
        }
    }

    /** The events past {@code after} and up to {@code through}, of these types (all if none) and this unit. */
    public List<StoredEvent> events(long after, long through, Set<String> types, @Nullable Long unit) {
        Shared recent = shared;
        if (unit != null || after < recent.after() || through > recent.through()) {
            return run.eventsBetween(after, through, types, unit);
        }
        return recent.events().stream()
                .filter(event -> event.number() > after && event.number() <= through)
                .filter(event -> types.isEmpty() || types.contains(event.type()))
                .toList();
    }

    private News look(long after, long deadline) throws InterruptedException {
        // A watcher may claim to be ahead of the journal, and must not keep the others waiting for that.
        long known = Math.min(after, latest().through());
        for (int look = 0; ; look++) {
            Status status = look % LOOKS_PER_STATUS == 0 ? run.status() : Status.RUNNING;
            long through = run.lastNumber();
            if (through > known && through - known <= MOST_SHARED) {
                shared = new Shared(known, through, run.eventsBetween(known, through, Set.of(), null));
            }
            if (through > known || status != Status.RUNNING || System.nanoTime() - deadline >= 0) {
                return new News(through, status);
            }
            Thread.sleep(LOOK_EVERY_MS);
        }
    }

    private synchronized News latest() {
        return latest;
    }

    private synchronized void publish(@Nullable News found) {
        if (found != null) {
            latest = found;
            looks++;
        }
        looking = false;
        notifyAll();
    }
}
