package oneply.app.server.access;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** Limits guesses at passwords. An attempt counts from its start, so that many at once gain nothing. */
final class SignInAttempts {
    private static final Duration WINDOW = Duration.ofMinutes(5);
    private static final int MOST_FROM_AN_ADDRESS = 5;
    // Well above one address's share, so that one stranger cannot lock a member out.
    private static final int MOST_AT_A_NAME = 20;
    private static final int MOST_IN_ALL = 1000;

    private final Clock clock;
    private final Deque<Attempt> recent = new ArrayDeque<>();

    record Attempt(String address, String name, Instant at) {}

    SignInAttempts(Clock clock) {
        this.clock = clock;
    }

    synchronized Attempt begin(String address, String name) {
        Attempt attempt = new Attempt(address, name, clock.instant());
        recent.removeIf(old -> !old.at().plus(WINDOW).isAfter(attempt.at()));
        requireFewer(MOST_FROM_AN_ADDRESS, old -> old.address().equals(address), attempt);
        requireFewer(MOST_AT_A_NAME, old -> old.name().equalsIgnoreCase(name), attempt);
        requireFewer(MOST_IN_ALL, old -> true, attempt);
        recent.add(attempt);
        return attempt;
    }

    synchronized void succeeded(Attempt attempt) {
        recent.remove(attempt);
    }

    private void requireFewer(int most, Predicate<Attempt> alike, Attempt next) {
        List<Attempt> earlier = recent.stream().filter(alike).toList();
        if (earlier.size() >= most) {
            Duration wait = Duration.between(next.at(), earlier.get(0).at().plus(WINDOW))
                    .plusSeconds(1);
            throw new RefusedException(
                    RefusedException.Reason.TOO_MANY,
                    "Too many attempts to sign in. Try again in " + wait.toSeconds() + " seconds.",
                    wait);
        }
    }
}
