package oneply.app.server.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import oneply.app.server.access.RefusedException;
import org.jspecify.annotations.Nullable;

/**
 * Costly values, of which visitors compute one at a time. They stay in memory and not in the journal, because a visitor
 * chooses the keys and must not be able to fill the disk.
 */
final class VisitorCache {
    private final int mostKept;
    private final Semaphore queue;
    private final Object visitorsTurn = new Object();
    private final Map<List<?>, Object> kept = new LinkedHashMap<>(16, 0.75f, true);

    VisitorCache(int mostKept, int mostVisitors) {
        this.mostKept = mostKept;
        this.queue = new Semaphore(mostVisitors);
    }

    <T> T get(List<?> inputs, Class<T> type, boolean visitor, Supplier<T> compute) {
        List<?> key = List.of(type, inputs);
        if (!visitor || find(key) != null) {
            return type.cast(findOrCompute(key, compute));
        }
        if (!queue.tryAcquire()) {
            throw new RefusedException(
                    RefusedException.Reason.TOO_MANY, "The server is busy with other readers. Try again in a moment.");
        }
        try {
            synchronized (visitorsTurn) {
                return type.cast(findOrCompute(key, compute));
            }
        } finally {
            queue.release();
        }
    }

    private Object findOrCompute(List<?> key, Supplier<?> compute) {
        Object value = find(key);
        if (value == null) {
            value = compute.get();
            keep(key, value);
        }
        return value;
    }

    private synchronized @Nullable Object find(List<?> key) {
        return kept.get(key);
    }

    private synchronized void keep(List<?> key, Object value) {
        kept.put(key, value);
        if (kept.size() > mostKept) {
            kept.remove(kept.keySet().iterator().next());
        }
    }
}
