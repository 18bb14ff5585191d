package oneply.lab.player;

import java.util.List;
import java.util.Random;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.run.Seeds;
import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/** Plays an engine's move, or with a set probability any legal one, which is how it gets weaker than its floor. */
public final class EnginePlayer implements Player {
    private final Engine engine;
    private final PlayerSetup setup;

    public EnginePlayer(Engine engine, double random) {
        this.engine = engine;
        this.setup = PlayerSetup.of(engine.setup(), random);
    }

    @Override
    public PlayerSetup setup() {
        return setup;
    }

    @Override
    public Seat sit() {
        return new EngineSeat();
    }

    private final class EngineSeat implements Seat {
        private Engine.@Nullable Seat process;

        @Override
        public Pick pick(Turn turn) throws EngineFault, InterruptedException {
            Random lots = Seeds.random(turn.lotSeed());
            if (lots.nextDouble() < setup.random()) {
                List<Move> moves = turn.game().position().legalMoves();
                return Pick.Played.plainly(moves.get(lots.nextInt(moves.size())), Pick.Source.RANDOM);
            }
            if (process == null) {
                process = engine.newGame();
            }
            long start = System.nanoTime();
            Engine.Search search = process.search(turn.game());
            SearchNote note = new SearchNote(search.depth(), search.nodes(), search.shallow());
            return new Pick.Played(search.move(), Pick.Source.ENGINE, (System.nanoTime() - start) / 1e6, null, note);
        }

        @Override
        public void close() {
            if (process != null) {
                process.close();
            }
        }
    }
}
