package oneply.lab.run;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Slows a whole run on a rate limit: everybody pauses, then half as many calls fly, growing back with each success. */
final class Pacer {
    private static final long STOP_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final int concurrency;
    private final StopSignal stop;
    private double window;
    private int inFlight;
    private long pausedUntil = System.nanoTime();

    Pacer(int concurrency, StopSignal stop) {
        this.concurrency = concurrency;
        this.stop = stop;
        this.window = concurrency;
    }

    synchronized void enter() throws InterruptedException {
        stop.check();
        while (pauseLeft() > 0 || inFlight >= (int) window) {
            TimeUnit.NANOSECONDS.timedWait(this, STOP_CHECK_NANOS);
            stop.check();
        }
        inFlight++;
    }

    synchronized void leave() {
        inFlight--;
        notifyAll();
    }

    synchronized void succeeded() {
        window = Math.min(concurrency, window + 1 / window);
    }

    synchronized void rateLimited(Duration pause) {
        // One burst of refusals is one signal.
        if (pauseLeft() <= 0) {
            window = Math.max(1, window / 2);
        }
        pausedUntil = System.nanoTime() + Math.max(pauseLeft(), pause.toNanos());
    }

    private long pauseLeft() {
        return pausedUntil - System.nanoTime();
    }
}
