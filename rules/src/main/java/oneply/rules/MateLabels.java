package oneply.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How fast each legal move of a position forces mate, counted in the mover's own moves. */
public final class MateLabels {
    private final int horizon;
    private final LegalMoves moves;
    /** For each of {@link #moves}; 0 stands for no mate within the horizon. */
    private final int[] distances;

    private final List<Move> line;

    MateLabels(int horizon, LegalMoves moves, int[] distances, List<Move> line) {
        this.horizon = horizon;
        this.moves = moves;
        this.distances = distances;
        this.line = List.copyOf(line);
    }

    public int horizon() {
        return horizon;
    }

    /** The fastest forced mate, or null if there is none within the horizon. */
    public @Nullable Integer mateIn() {
        return line.isEmpty() ? null : (line.size() + 1) / 2;
    }

    /** The fastest forced mate that starts with this legal move, or null if there is none within the horizon. */
    public @Nullable Integer mateIn(Move move) {
        int index = moves.indexOf(move);
        if (index < 0) {
            throw new ChessInputException(move.uci() + " is not a legal move in the labelled position");
        }
        return distances[index] == 0 ? null : distances[index];
    }

    /** Every legal move, sorted by UCI text. */
    public List<Move> moves() {
        return moves.list;
    }

    /** The moves that mate fastest, sorted by UCI text; empty if none mates. */
    public List<Move> keys() {
        Integer fastest = mateIn();
        List<Move> keys = new ArrayList<>();
        for (int i = 0; i < distances.length; i++) {
            if (fastest != null && distances[i] == fastest) {
                keys.add(moves.list.get(i));
            }
        }
        return List.copyOf(keys);
    }

    /**
     * The fastest mate against the longest defence, both sides' moves, taking the first by UCI text wherever there is
     * a choice. Empty if there is no mate.
     */
    public List<Move> line() {
        return line;
    }
}
