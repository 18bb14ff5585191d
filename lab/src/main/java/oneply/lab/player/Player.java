package oneply.lab.player;

import oneply.lab.engine.EngineFault;

/** Picks moves. One player can sit at many boards at once. Whoever opened its model or engine closes it. */
public interface Player {
    PlayerSetup setup();

    /** A seat for one game. */
    Seat sit();

    /** A player within one game, for one thread. */
    @FunctionalInterface
    interface Seat extends AutoCloseable {
        Pick pick(Turn turn) throws EngineFault, InterruptedException;

        /** Whether an only legal move is played for this player without asking. */
        default boolean skipsForcedMoves() {
            return true;
        }

        @Override
        default void close() {}
    }
}
