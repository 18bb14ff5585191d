package oneply.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds forced mates by exhaustive search. Depth counts the mover's own moves, stalemate is not mate, and draws by
 * repetition or the clock play no part. An instance serves one thread and is meant to be reused.
 */
public final class MateSolver {
    public static final int MAX_HORIZON = 5;

    /** The most positions that {@link #label} visits, unless the solver is given another limit. */
    public static final long DEFAULT_NODE_LIMIT = 100_000_000L;

    private final MateSearch search = new MateSearch(MAX_HORIZON);
    private final Board after = new Board();
    private final long nodeLimit;

    public MateSolver() {
        this(DEFAULT_NODE_LIMIT);
    }

    /** A solver whose {@link #label} gives up on a position after visiting {@code nodeLimit} others. */
    public MateSolver(long nodeLimit) {
        if (nodeLimit < 1) {
            throw new IllegalArgumentException("the node limit must be positive, not " + nodeLimit);
        }
        this.nodeLimit = nodeLimit;
    }

    /**
     * Labels every legal move, or returns nothing if that takes more work than the limit. Which of the two happens
     * depends only on the arguments and the limit, not on the machine or on earlier calls.
     */
    public Optional<MateLabels> label(Position position, int horizon) {
        begin(horizon, nodeLimit);
        LegalMoves moves = position.moves();
        int[] distances = new int[moves.list.size()];
        int firstKey = -1;
        for (int i = 0; i < distances.length; i++) {
            after.play(position.board(), moves.packed(i));
            for (int depth = 1; depth <= horizon && distances[i] == 0; depth++) {
                distances[i] = search.isLost(after, depth - 1) ? depth : 0;
            }
            if (search.gaveUp()) {
                return Optional.empty();
            }
            if (distances[i] != 0 && (firstKey < 0 || distances[i] < distances[firstKey])) {
                firstKey = i;
            }
        }
        search.liftLimit();
        List<Move> line = firstKey < 0 ? List.of() : line(position, moves.list.get(firstKey), distances[firstKey]);
        return Optional.of(new MateLabels(horizon, moves, distances, line));
    }

    /** The position's fastest forced mate within the horizon. Cheaper than {@link #label}, and has no work limit. */
    public OptionalInt fastestMate(Position position, int horizon) {
        begin(horizon, Long.MAX_VALUE);
        for (int depth = 1; depth <= horizon; depth++) {
            if (search.canMate(position.board(), depth)) {
                return OptionalInt.of(depth);
            }
        }
        return OptionalInt.empty();
    }

    /** How many positions the latest call visited: the unit of the work limit. */
    public long nodes() {
        return search.nodes();
    }

    private void begin(int horizon, long limit) {
        if (horizon < 1 || horizon > MAX_HORIZON) {
            throw new IllegalArgumentException("the horizon must be from 1 to " + MAX_HORIZON + ", not " + horizon);
        }
        search.begin(horizon, limit);
    }

    private List<Move> line(Position start, Move key, int mateIn) {
        List<Move> line = new ArrayList<>();
        line.add(key);
        Position position = start;
        for (int pliesLeft = 2 * mateIn - 2; pliesLeft > 0; pliesLeft--) {
            position = position.play(line.get(line.size() - 1));
            line.add(nextInLine(position, pliesLeft));
        }
        return line;
    }

    /** The first move that keeps mate exactly {@code pliesLeft} away: the attacker's if that is odd. */
    private Move nextInLine(Position position, int pliesLeft) {
        int attacksLeft = pliesLeft / 2;
        LegalMoves moves = position.moves();
        for (int i = 0; i < moves.list.size(); i++) {
            after.play(position.board(), moves.packed(i));
            boolean fits = pliesLeft % 2 == 1
                    ? search.isLost(after, attacksLeft)
                    : attacksLeft == 1 || !search.canMate(after, attacksLeft - 1);
            if (fits) {
                return moves.list.get(i);
            }
        }
        throw new IllegalStateException("a proven mate has no next move in " + position);
    }
}
