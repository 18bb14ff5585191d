package oneply.app.server.live;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import oneply.lab.run.Answered;
import oneply.lab.run.Attempted;
import oneply.lab.run.CallFailed;
import oneply.lab.run.Event;
import oneply.lab.run.Started;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** The calls of a running run that have failed and have no answer yet. */
final class Retries {
    static final Set<Class<? extends Event>> EVENTS = Set.of(CallFailed.class, Answered.class, Started.class);

    /** By unit, which makes one call at a time. */
    private final Map<Long, Failures> failing = new HashMap<>();

    private record Failures(int count, String lastCause) {}

    void add(Event event) {
        if (event instanceof CallFailed failed) {
            failing.merge(
                    failed.unit(),
                    new Failures(1, failed.cause()),
                    (old, latest) -> new Failures(old.count() + 1, latest.lastCause()));
        } else if (event instanceof Answered) {
            failing.remove(event.unit());
        } else if (event instanceof Started) {
            failing.clear();
        }
    }

    /** A sentence about the call that has failed most often; null if none is failing. */
    @Nullable
    String note(StoredRun run) {
        failing.keySet().removeIf(unit -> gaveUp(run, unit));
        return failing.values().stream()
                .max(Comparator.comparingInt(Failures::count))
                .map(worst -> "A call has failed " + (worst.count() == 1 ? "once" : worst.count() + " times")
                        + ", and is being tried again. " + worst.lastCause())
                .orElse(null);
    }

    /** Whether the unit has gone on to something else, as a game does that is excluded. */
    private static boolean gaveUp(StoredRun run, long unit) {
        long last = run.lastNumberOf(unit);
        return run.eventsBetween(last - 1, last, Set.of(), unit).stream()
                .noneMatch(stored -> stored.event() instanceof CallFailed || stored.event() instanceof Attempted);
    }
}
