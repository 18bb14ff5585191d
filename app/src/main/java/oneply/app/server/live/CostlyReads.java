package oneply.app.server.live;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import oneply.app.server.access.RefusedException;
import oneply.store.journal.CancelCheck;
import org.jspecify.annotations.Nullable;

/**
 * The queue for everything that reads whole runs. A value is built once, by the first who asks for it, and kept. The
 * work stops when nobody waits for it any longer. Visitors queue apart, so a member never waits behind them.
 */
final class CostlyReads implements AutoCloseable {
    private static final int MOST_KEPT = 64;
    private static final long LOOK_EVERY_MS = 100;

    private final Lane visitors;
    private final Lane members;
    private final long mostBytes;
    /** Not in the journal, because a visitor chooses the keys and must not be able to fill the disk. */
    private final Map<Object, Object> kept = new LinkedHashMap<>(16, 0.75f, true);

    /** How many values one class of requester may have in the making, and how many more in the queue. */
    record Room(int building, int queued) {}

    private record Lane(Room room, Semaphore turns, Map<Object, Build> builds) {
        Lane(Room room) {
            this(room, new Semaphore(room.building(), true), new HashMap<>());
        }
    }

    /** A value in the making, and how many wait for it beside its builder. */
    private static final class Build {
        final CompletableFuture<Object> value = new CompletableFuture<>();
        int joined;
    }

    /** {@code mostBytes} bounds the kept files together, though the newest stays whatever its size. */
    CostlyReads(Room visitors, Room members, long mostBytes) {
        this.visitors = new Lane(visitors);
        this.members = new Lane(members);
        this.mostBytes = mostBytes;
    }

    /** @throws CancellationException if the requester has left */
    Object get(Object key, Requester requester, Supplier<?> work) throws InterruptedException {
        Lane lane = requester.visitor() ? visitors : members;
        Build build;
        boolean first;
        synchronized (this) {
            Object known = kept.get(key);
            if (known != null) {
                return known;
            }
            first = !lane.builds().containsKey(key);
            if (first
                    && lane.builds().size()
                            >= lane.room().building() + lane.room().queued()) {
                throw RefusedException.busy();
            }
            build = lane.builds().computeIfAbsent(key, unused -> new Build());
            build.joined += first ? 0 : 1;
        }
        return first ? build(lane, key, build, requester, work) : join(build, requester);
    }

    @Override
    public synchronized void close() {
        while (!kept.isEmpty()) {
            dropOldest();
        }
    }

    private Object build(Lane lane, Object key, Build build, Requester builder, Supplier<?> work)
            throws InterruptedException {
        Runnable check = () -> {
            if (builder.left()) {
                abandonUnlessJoined(lane, key, build);
            }
        };
        try {
            while (!lane.turns().tryAcquire(LOOK_EVERY_MS, TimeUnit.MILLISECONDS)) {
                check.run();
            }
            try {
                Object value = CancelCheck.guarding(check, work);
                build.value.complete(keep(key, value));
            } finally {
                lane.turns().release();
            }
            return build.value.join();
        } catch (InterruptedException | RuntimeException | Error fault) {
            build.value.completeExceptionally(fault);
            throw fault;
        } finally {
            synchronized (this) {
                lane.builds().remove(key, build);
            }
        }
    }

    private synchronized void abandonUnlessJoined(Lane lane, Object key, Build build) {
        if (build.joined == 0) {
            // At once, so that nobody joins work that is ending.
            lane.builds().remove(key, build);
            throw nobodyWaits();
        }
    }

    private Object join(Build build, Requester requester) throws InterruptedException {
        try {
            while (!requester.left()) {
                try {
                    return build.value.get(LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    // Time to look whether the requester is still there.
                }
            }
            throw nobodyWaits();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        } finally {
            synchronized (this) {
                build.joined--;
            }
        }
    }

    private synchronized Object keep(Object key, Object value) {
        // The other lane may have built the same meanwhile.
        release(kept.put(key, value));
        while (kept.size() > MOST_KEPT || (kept.size() > 1 && bytes() > mostBytes)) {
            dropOldest();
        }
        return value;
    }

    private long bytes() {
        return kept.values().stream()
                .mapToLong(value -> value instanceof Spool file ? file.size() : 0)
                .sum();
    }

    private void dropOldest() {
        release(kept.remove(kept.keySet().iterator().next()));
    }

    private static void release(@Nullable Object value) {
        if (value instanceof Spool file) {
            file.close();
        }
    }

    private static CancellationException nobodyWaits() {
        return new CancellationException("the requester has left");
    }
}
