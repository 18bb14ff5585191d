package oneply.engines.uci;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import oneply.lab.bench.Ranking;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EnginePositions;
import oneply.lab.fault.FaultException;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * Ranks all legal moves by one search at full strength. With one thread, a fixed budget and a cleared hash, the order
 * depends on the position and the build alone.
 */
public final class EngineRanking implements Ranking, AutoCloseable {
    private static final long NODES = 20_000;
    /** More than any position has moves. */
    private static final String VARIATIONS = "256";

    private final Pool pool;
    private final String identity;

    public EngineRanking(Program program, Deadlines deadlines) {
        pool = new Pool(program, deadlines, greeting -> everyVariation(program, greeting));
        identity = program.title() + ", " + pool.greeting().network(pool.options()) + ", " + NODES + " nodes";
    }

    /** The options under which a search at full strength reports on every move. */
    static Map<String, String> everyVariation(Program program, Greeting greeting) {
        Map<String, String> options = new LinkedHashMap<>(UciEngine.options(program, greeting, null));
        options.put(greeting.require("MultiPV", VARIATIONS), VARIATIONS);
        return options;
    }

    /** Whether an {@link #engine()} text names the build with this title. */
    public static boolean names(String identity, String title) {
        return identity.startsWith(title + ",");
    }

    @Override
    public String engine() {
        return identity;
    }

    @Override
    public Optional<String> obstacle(Position position) {
        return EnginePositions.obstacle(position);
    }

    @Override
    public List<List<Move>> classes(Position position, Random unused) throws InterruptedException {
        try {
            Session session = pool.take();
            try {
                return List.of(rank(session, position));
            } finally {
                pool.giveBack(session);
            }
        } catch (EngineFault e) {
            throw new FaultException("cannot rank the distractors: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private static List<Move> rank(Session session, Position position) throws EngineFault, InterruptedException {
        List<Info> reports = new ArrayList<>();
        session.search(Game.from(position), NODES, null, reports::add);
        // The last report mixes two depths, so it counts only if no depth was finished.
        boolean anyFinished = reports.stream().anyMatch(info -> info.within(NODES));
        List<Move> ranked = new ArrayList<>();
        for (Info info : reports) {
            if (info.move() != null && (info.within(NODES) || !anyFinished)) {
                if (info.rank() == 1) {
                    ranked.clear();
                }
                ranked.add(session.legal(info.move(), position));
            }
        }
        position.legalMoves().stream().sorted(Comparator.comparing(Move::uci)).forEach(ranked::add);
        return ranked.stream().distinct().toList();
    }
}
