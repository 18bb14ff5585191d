package oneply.lab.play;

import java.time.Duration;
import oneply.lab.player.Pick;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.Turn;
import oneply.lab.run.Halt;
import oneply.lab.run.Outcome;
import oneply.lab.run.StopReason;
import oneply.lab.run.StopSignal;
import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/** A player whose moves are handed in from outside. It sits at one board, in a {@link PersonGame}. */
public final class Person implements Player {
    public static final String SPEC = "human";

    private static final PlayerSetup SETUP = new PlayerSetup("Human", SPEC, null, null, null, 0, false);
    private static final long LOOK_UP_MS = 50;

    private final Duration patience;
    private volatile StopSignal stop = new StopSignal();
    private int handedPly;
    private @Nullable Move handed;

    /** Unwinds the game of a person who gives up. */
    static final class Resignation extends RuntimeException {
        Resignation() {
            super(null, null, false, false);
        }
    }

    /** After {@code patience} without a move the game stops, and can be resumed. */
    public Person(Duration patience) {
        this.patience = patience;
    }

    public static boolean is(PlayerSetup player) {
        return player.spec().equals(SPEC);
    }

    /**
     * Hands in the move with this number, before or after it is asked for.
     *
     * @param move legal at that ply; null to resign
     * @return false if that ply has been answered already
     */
    public synchronized boolean hand(int ply, @Nullable Move move) {
        if (ply <= handedPly) {
            return false;
        }
        handedPly = ply;
        handed = move;
        notifyAll();
        return true;
    }

    @Override
    public PlayerSetup setup() {
        return SETUP;
    }

    @Override
    public Seat sit() {
        return new Seat() {
            @Override
            public Pick pick(Turn turn) throws InterruptedException {
                return await(turn.game().plies() + 1);
            }

            @Override
            public boolean skipsForcedMoves() {
                return false;
            }
        };
    }

    void heed(StopSignal signal) {
        stop = signal;
    }

    private synchronized Pick await(int ply) throws InterruptedException {
        long start = System.nanoTime();
        while (handedPly != ply) {
            stop.check();
            if (System.nanoTime() - start > patience.toNanos()) {
                throw new Halt(
                        new Outcome(StopReason.BY_HAND, "No move came for " + patience.toMinutes() + " minutes."));
            }
            wait(LOOK_UP_MS);
        }
        if (handed == null) {
            throw new Resignation();
        }
        return new Pick.Played(handed, Pick.Source.PERSON, (System.nanoTime() - start) / 1e6, null, null);
    }
}
