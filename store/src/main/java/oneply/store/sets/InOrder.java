package oneply.store.sets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stream of tasks on several threads and hands back their results in the stream's order, with a bounded number
 * in memory. A fault in the stream also waits its turn, so what the caller sees does not depend on the threads.
 */
public final class InOrder<T> implements AutoCloseable {
    private static final int MAX_THREADS = 1024;
    private static final int AHEAD_PER_THREAD = 64;

    /** Asked on the caller's thread only. */
    @FunctionalInterface
    public interface Tasks<T> {
        /** Null after the last. */
        @Nullable
        Supplier<T> next();
    }

    private final Tasks<T> tasks;
    private final ExecutorService pool;
    private final int window;
    private final Deque<Future<T>> pending = new ArrayDeque<>();
    private boolean exhausted;

    public InOrder(Tasks<T> tasks, int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw BadInputException.inSetting("threads", "must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        this.tasks = tasks;
        this.window = threads * AHEAD_PER_THREAD;
        this.pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "oneply-sets");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Null after the last. */
    public @Nullable T next() {
        // Topping up in bursts wakes the workers far less often than one task at a time.
        if (pending.size() <= window / 2) {
            topUp();
        }
        Future<T> first = pending.poll();
        try {
            return first == null ? null : first.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FaultException("interrupted; nothing was stored.", e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        }
    }

    private void topUp() {
        while (!exhausted && pending.size() < window) {
            try {
                Supplier<T> task = tasks.next();
                if (task == null) {
                    exhausted = true;
                } else {
                    pending.add(pool.submit(task::get));
                }
            } catch (RuntimeException e) {
                exhausted = true;
                pending.add(CompletableFuture.failedFuture(e));
            }
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
