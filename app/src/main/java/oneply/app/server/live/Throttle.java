package oneply.app.server.live;

import java.time.Duration;
import java.util.function.Supplier;

/** Spaces out a piece of work by how long it took, so that readers cannot take the processor from the run they watch. */
final class Throttle {
    private final int restPerWork;
    private final long longestRestNanos;
    private volatile long readyAt = System.nanoTime();

    Throttle(int restPerWork, Duration longestRest) {
        this.restPerWork = restPerWork;
        this.longestRestNanos = longestRest.toNanos();
    }

    boolean resting() {
        return System.nanoTime() - readyAt < 0;
    }

    <T> T work(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        long end = System.nanoTime();
        readyAt = end + Math.min(longestRestNanos, restPerWork * (end - start));
        return result;
    }
}
