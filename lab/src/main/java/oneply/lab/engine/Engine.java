package oneply.lab.engine;

import oneply.rules.Game;
import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/** One engine at one strength. It can play many games at once; closing it ends all its processes. */
public interface Engine extends AutoCloseable {
    EngineSetup setup();

    /** A seat for one game, with no memory of any other. */
    Seat newGame() throws EngineFault, InterruptedException;

    @Override
    void close();

    /** The engine within one game, for one thread. */
    interface Seat extends AutoCloseable {
        Search search(Game game) throws EngineFault, InterruptedException;

        /** Gives the process back for another game. */
        @Override
        void close();
    }

    /**
     * The result of one search.
     *
     * @param move always legal
     * @param shallow whether it ended before the depth at which a weakened engine picks its move
     */
    record Search(
            Move move, @Nullable Integer depth, @Nullable Long nodes, boolean shallow) {}
}
