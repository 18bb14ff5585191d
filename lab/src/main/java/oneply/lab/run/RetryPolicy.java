package oneply.lab.run;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How often and how patiently a call is tried.
 *
 * @param longestRetryAfter a provider that asks for more than this fails the run, which can resume later
 */
public record RetryPolicy(int attempts, Duration firstPause, Duration longestPause, Duration longestRetryAfter) {
    /** With one reply in five failing, ten attempts lose one call in ten million. */
    public static final RetryPolicy DEFAULT =
            new RetryPolicy(10, Duration.ofMillis(250), Duration.ofSeconds(4), Duration.ofMinutes(2));

    /** Doubles with each failure, less up to a quarter so that workers do not return together. */
    Duration pauseAfter(int failures) {
        double nanos = Math.min((double) longestPause.toNanos(), firstPause.toNanos() * Math.pow(2, failures - 1));
        return Duration.ofNanos((long) (nanos * ThreadLocalRandom.current().nextDouble(0.75, 1)));
    }
}
