package oneply.engines.uci;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EnginePositions;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Position;

/**
 * Scores all legal moves by one search to a fixed depth, on one thread and from a cleared hash. A budget of nodes would
 * leave the moves at different depths.
 */
public final class UciScorer implements Scorer {
    /** At the default depth, a hundred times what a middlegame takes. Only a freak position gets there. */
    private static final long MOST_NODES = 20_000_000;

    private final Pool pool;
    private final ScorerSetup setup;
    private final long mostNodes;

    public UciScorer(Program program, int depth, Deadlines deadlines) {
        pool = new Pool(program, deadlines, greeting -> EngineRanking.everyVariation(program, greeting));
        List<String> details = new ArrayList<>();
        Optional.ofNullable(pool.greeting().network(pool.options())).ifPresent(details::add);
        new TreeMap<>(program.options())
                .forEach((name, value) -> details.add(name + "=" + Greeting.withoutFolders(value)));
        String title =
                Objects.requireNonNullElse(program.title(), pool.greeting().idName());
        setup = new ScorerSetup(
                program.name(), details.isEmpty() ? title : title + " (" + String.join(", ", details) + ")", depth);
        mostNodes = MOST_NODES << Math.max(0, depth - ScorerSetup.DEFAULT_DEPTH);
    }

    @Override
    public ScorerSetup setup() {
        return setup;
    }

    @Override
    public Optional<MoveScores> score(Position position) throws EngineFault, InterruptedException {
        Map<Integer, Info> first = new TreeMap<>();
        Map<Integer, Info> last = new TreeMap<>();
        List<Info> overBudget = new ArrayList<>();
        Session session = pool.take();
        try {
            session.search(Game.from(position), mostNodes, setup.depth(), info -> {
                if (!info.within(mostNodes)) {
                    overBudget.add(info);
                } else if (info.move() != null && info.score() != null) {
                    if (info.depth() == 1) {
                        first.put(info.rank(), info);
                    }
                    if (info.depth() == setup.depth()) {
                        last.put(info.rank(), info);
                    }
                }
            });
        } catch (EngineFault fault) {
            // An older Stockfish does not refuse what no game can reach, and may crash on it.
            if (session.refused() || EnginePositions.obstacle(position).isPresent()) {
                return Optional.empty();
            }
            throw fault;
        } finally {
            pool.giveBack(session);
        }
        return overBudget.isEmpty() ? Optional.of(scores(position, first, last)) : Optional.empty();
    }

    @Override
    public void close() {
        pool.close();
    }

    private MoveScores scores(Position position, Map<Integer, Info> first, Map<Integer, Info> last) throws EngineFault {
        Map<String, Eval> moves = new HashMap<>();
        last.values().forEach(info -> moves.put(info.move(), info.score()));
        List<String> ranked = first.values().stream()
                .map(info -> Objects.requireNonNull(info.move()))
                .distinct()
                .toList();
        if (!moves.isEmpty() && ranked.size() == moves.size() && moves.keySet().containsAll(ranked)) {
            MoveScores scores = new MoveScores(Fen.write(position), moves, ranked);
            if (scores.covers(position)) {
                return scores;
            }
        }
        throw new EngineFault(setup.build() + " did not score each legal move at depths 1 and " + setup.depth() + " in "
                + Fen.write(position));
    }
}
