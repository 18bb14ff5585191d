package oneply.engines.uci;

import java.util.Locale;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A node budget that suits a strength. A weakened Stockfish picks its move at a depth that its Elo decides, and if
 * the budget ends sooner it plays below its label without a word.
 *
 * @param pickingDepth 0 where none is known: at full strength, and for other engines
 * @param lastDepth where to end a search that could no longer change the pick; null to use the whole budget
 */
record Strength(long nodes, int pickingDepth, @Nullable Integer lastDepth) {
    private static final long MOST_NODES = 1_000_000_000_000L;
    private static final long DEFAULT_NODES = 100_000;
    private static final long LEAST_DEFAULT = 5000;
    /** Nodes that finish depths 1 to 9 in nearly every position, with the four variations that a weakened search has. */
    private static final long[] NEEDED = {1000, 2000, 3000, 5000, 8000, 15_000, 25_000, 40_000, 60_000};

    private static final double GROWTH_PER_DEPTH = 1.6;

    static Strength of(Greeting engine, @Nullable Integer elo, @Nullable Long nodes) {
        if (nodes != null && (nodes < 1 || nodes > MOST_NODES)) {
            throw new BadInputException("nodes must be from 1 to " + MOST_NODES + ", not " + nodes + ".");
        }
        int depth = elo == null ? 0 : pickingDepth(engine, elo);
        if (depth == 0) {
            return new Strength(nodes == null ? DEFAULT_NODES : nodes, 0, null);
        }
        long needed = needed(depth);
        if (nodes != null && nodes < needed) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%d nodes are too few for %s at Elo %d: it picks its move at depth %d, and would play below that"
                            + " rating. Give nodes=%d or more, or leave nodes out.",
                    nodes,
                    engine.idName(),
                    elo,
                    depth,
                    needed));
        }
        Integer lastDepth = engine.idName().startsWith("Stockfish 19") ? depth : null;
        return new Strength(nodes == null ? Math.max(LEAST_DEFAULT, needed * 5 / 2) : nodes, depth, lastDepth);
    }

    private static long needed(int depth) {
        int last = NEEDED.length;
        return depth <= last
                ? NEEDED[depth - 1]
                : Math.round(NEEDED[last - 1] * Math.pow(GROWTH_PER_DEPTH, depth - last) / 10_000) * 10_000;
    }

    /** Stockfish's two published fits of skill level to Elo, told apart by the range that each advertises. */
    private static int pickingDepth(Greeting engine, int elo) {
        UciOption range = engine.option("UCI_Elo").orElseThrow();
        if (range.min() == 1320 && range.max() == 3190) {
            double e = (elo - 1320) / 1870.0;
            return 1 + (int) Math.max(0, ((37.2473 * e - 40.8525) * e + 22.2943) * e - 0.311438);
        } else if (range.min() == 1350 && range.max() == 2850 && engine.idName().startsWith("Stockfish")) {
            return 1 + (int) Math.pow((elo - 1346.6) / 143.4, 1 / 0.806);
        }
        return 0;
    }
}
