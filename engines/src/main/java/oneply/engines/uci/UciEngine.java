package oneply.engines.uci;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EngineSetup;
import oneply.lab.fault.BadInputException;
import oneply.rules.Game;
import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/** A UCI program at one strength, with a process for each game in play. */
public final class UciEngine implements Engine {
    private final Pool pool;
    private final Strength strength;
    private final EngineSetup setup;

    /**
     * Starts the program, and refuses a strength or an option that it would ignore.
     *
     * @param elo null for full strength
     * @param nodes null for a budget that is ample for the strength
     */
    public UciEngine(Program program, @Nullable Integer elo, @Nullable Long nodes, Deadlines deadlines) {
        pool = new Pool(program, deadlines, greeting -> options(program, greeting, elo));
        Greeting greeting = pool.greeting();
        try {
            strength = Strength.of(greeting, elo, nodes);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
        Map<String, String> shown = new TreeMap<>(pool.options());
        shown.replaceAll((name, value) -> Greeting.withoutFolders(value));
        setup = new EngineSetup(
                program.name(),
                Objects.requireNonNullElse(program.title(), greeting.idName()),
                greeting.idName(),
                greeting.network(pool.options()),
                elo,
                strength.nodes(),
                strength.lastDepth(),
                Collections.unmodifiableMap(shown));
    }

    @Override
    public EngineSetup setup() {
        return setup;
    }

    @Override
    public Seat newGame() throws EngineFault, InterruptedException {
        return new GameSeat(pool.take());
    }

    @Override
    public void close() {
        pool.close();
    }

    /** One thread and a fixed hash make a node budget mean the same on every machine. */
    static Map<String, String> options(Program program, Greeting engine, @Nullable Integer elo) {
        Map<String, String> options = new LinkedHashMap<>();
        for (Map.Entry<String, String> usual : List.of(Map.entry("Threads", "1"), Map.entry("Hash", "16"))) {
            if (engine.accepts(usual.getKey(), usual.getValue())) {
                options.put(engine.require(usual.getKey(), usual.getValue()), usual.getValue());
            }
        }
        program.options().forEach((name, value) -> options.put(engine.require(name, value), value));
        if (elo != null && engine.option("UCI_Elo").isEmpty()) {
            throw new BadInputException(
                    engine.idName() + " has no UCI_Elo option, so it cannot play at Elo " + elo + ". Leave elo out.");
        }
        String limited = String.valueOf(elo != null);
        if (engine.option("UCI_LimitStrength").isPresent()) {
            options.put(engine.require("UCI_LimitStrength", limited), limited);
        }
        if (elo != null) {
            options.put(engine.require("UCI_Elo", elo.toString()), elo.toString());
        }
        return options;
    }

    private final class GameSeat implements Seat {
        private final Session session;
        private final AtomicBoolean closed = new AtomicBoolean();

        GameSeat(Session session) {
            this.session = session;
        }

        @Override
        public Search search(Game game) throws EngineFault, InterruptedException {
            if (closed.get()) {
                throw new IllegalStateException("this seat's process has been given back");
            }
            List<Info> reports = new ArrayList<>(2);
            Move move = session.search(
                    game, strength.nodes(), strength.lastDepth(), info -> keepLastTwoKinds(reports, info));
            if (reports.isEmpty()) {
                return new Search(move, null, null, false);
            }
            Info finished = reports.get(0);
            Long nodes = reports.get(reports.size() - 1).nodes();
            int depth = finished.within(strength.nodes()) ? finished.depth() : 0;
            return new Search(move, finished.depth(), nodes, depth < strength.pickingDepth());
        }

        /** Keeps the last report on a finished depth, and after it the last of all. */
        private void keepLastTwoKinds(List<Info> reports, Info info) {
            if (info.within(strength.nodes())) {
                reports.clear();
            } else if (reports.size() == 2) {
                reports.remove(1);
            }
            reports.add(info);
        }

        @Override
        public void close() {
            if (!closed.getAndSet(true)) {
                pool.giveBack(session);
            }
        }
    }
}
