package oneply.app.server.background;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import oneply.lab.play.Pace;
import oneply.lab.run.Halt;
import oneply.lab.run.Outcome;
import oneply.lab.run.StopReason;
import oneply.lab.run.StopSignal;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/** The pace of a game that somebody watches: its delay, pause and step. */
public final class RemoteControl implements Pace {
    public static final int LONGEST_DELAY_MS = 60_000;

    private static final long LOOK_UP_MS = 50;

    /** A game that stays paused for this long stops, so that it does not hold its engines for ever. */
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private boolean paused;
    private int delayMs;
    private int steps;

    public enum Action {
        PAUSE,
        PLAY,
        /** Pauses, and lets one move through. */
        STEP
    }

    public record State(boolean paused, int delayMs) {}

    RemoteControl(State start) {
        set(start.paused() ? Action.PAUSE : Action.PLAY, start.delayMs());
    }

    synchronized State set(@Nullable Action action, @Nullable Integer newDelayMs) {
        Settings.check(PaceRequest.class, "delayMs", newDelayMs);
        delayMs = requireNonNullElse(newDelayMs, delayMs);
        if (action != null) {
            paused = action != Action.PLAY;
            steps = action == Action.STEP ? steps + 1 : 0;
        }
        notifyAll();
        return state();
    }

    synchronized State state() {
        return new State(paused, delayMs);
    }

    @Override
    public synchronized void awaitMove(StopSignal stop) throws InterruptedException {
        long start = System.nanoTime();
        while (steps == 0) {
            stop.check();
            long waitedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (!paused && waitedMs >= delayMs) {
                return;
            }
            if (paused && waitedMs > PATIENCE.toMillis()) {
                throw new Halt(
                        new Outcome(StopReason.BY_HAND, "It was paused for " + PATIENCE.toMinutes() + " minutes."));
            }
            wait(paused ? LOOK_UP_MS : Math.min(LOOK_UP_MS, delayMs - waitedMs));
        }
        steps--;
    }
}
