package oneply.app.server.live;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSuspended;
import oneply.lab.run.Answered;
import oneply.lab.run.CallFailed;
import oneply.lab.run.Event;
import oneply.lab.run.Started;
import org.jspecify.annotations.Nullable;

/** The calls of a running run that have failed and have no answer yet. */
final class Retries {
    static final Set<Class<? extends Event>> EVENTS =
            Set.of(CallFailed.class, Answered.class, GameEnded.class, GameSuspended.class, Started.class);

    /** By unit, which makes one call at a time. */
    private final Map<Long, Failures> failing = new HashMap<>();

    private record Failures(int count, String lastCause) {}

    void add(Event event) {
        if (event instanceof CallFailed failed) {
            failing.merge(
                    failed.unit(),
                    new Failures(1, failed.cause()),
                    (old, latest) -> new Failures(old.count() + 1, latest.lastCause()));
        } else if (event instanceof Answered || event instanceof GameEnded || event instanceof GameSuspended) {
            failing.remove(event.unit());
        } else if (event instanceof Started) {
            failing.clear();
        }
    }

    /** A sentence about the call that has failed most often; null if none is failing. */
    @Nullable
    String note() {
        return failing.values().stream()
                .max(Comparator.comparingInt(Failures::count))
                .map(worst -> "A call has failed " + (worst.count() == 1 ? "once" : worst.count() + " times")
                        + ", and is being tried again. " + worst.lastCause())
                .orElse(null);
    }
}
