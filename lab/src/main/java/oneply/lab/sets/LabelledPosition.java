package oneply.lab.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import oneply.rules.Fen;
import oneply.rules.MateLabels;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * A position and the mate distance of each legal move. Immutable, and about 300 bytes: it keeps the FEN and the moves
 * that mate, so {@link #position()} parses anew on each call.
 */
public final class LabelledPosition {
    /** The group of positions with no mate within the horizon. */
    public static final String QUIET = "quiet";

    private static final double HARD_AT_MOST = 0.25;
    // Chess has fewer than 2,000 distinct moves, so every position shares one instance of each.
    private static final Map<Move, Move> SHARED_MOVES = new ConcurrentHashMap<>();

    private final String id;
    private final String fen;
    private final byte horizon;
    private final Move[] matingMoves;
    private final byte[] distances;
    private final List<Move> line;
    private final @Nullable Integer rating;
    private volatile @Nullable Boolean hard;

    /**
     * Takes labels on trust, as when they are read back from a file.
     *
     * @param mates the distance of each move that mates within the horizon
     */
    public LabelledPosition(
            String id, String fen, int horizon, Map<Move, Integer> mates, List<Move> line, @Nullable Integer rating) {
        this(
                id,
                fen,
                horizon,
                mates.entrySet().stream()
                        .sorted(Map.Entry.comparingByKey(Comparator.comparing(Move::uci)))
                        .toList(),
                line,
                rating);
    }

    private LabelledPosition(
            String id,
            String fen,
            int horizon,
            List<Map.Entry<Move, Integer>> sorted,
            List<Move> line,
            @Nullable Integer rating) {
        this.id = id;
        this.fen = fen;
        this.horizon = (byte) horizon;
        this.matingMoves = new Move[sorted.size()];
        this.distances = new byte[sorted.size()];
        for (int i = 0; i < sorted.size(); i++) {
            matingMoves[i] = shared(sorted.get(i).getKey());
            distances[i] = sorted.get(i).getValue().byteValue();
        }
        Move[] plies = new Move[line.size()];
        Arrays.setAll(plies, ply -> shared(line.get(ply)));
        this.line = List.of(plies);
        this.rating = rating;
    }

    public static LabelledPosition of(String id, Position position, MateLabels labels) {
        return of(id, position, labels, null);
    }

    public static LabelledPosition of(String id, Position position, MateLabels labels, @Nullable Integer rating) {
        List<Map.Entry<Move, Integer>> mates = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            Integer distance = labels.mateIn(move);
            if (distance != null) {
                mates.add(Map.entry(move, distance));
            }
        }
        LabelledPosition labelled =
                new LabelledPosition(id, Fen.write(position), labels.horizon(), mates, labels.line(), rating);
        // Now, while the position and its moves are at hand.
        labelled.hard = labelled.isHard(position);
        return labelled;
    }

    /** The group of positions whose fastest mate takes this many moves. */
    public static String groupOf(@Nullable Integer mateIn) {
        return mateIn == null ? QUIET : "mate" + mateIn;
    }

    /** Unique within its set. */
    public String id() {
        return id;
    }

    public String fen() {
        return fen;
    }

    public Position position() {
        return Fen.parse(fen);
    }

    public int horizon() {
        return horizon;
    }

    /** The fastest mate, in the mover's own moves; null if there is none within the horizon. */
    public @Nullable Integer mateIn() {
        int fastest = Integer.MAX_VALUE;
        for (byte distance : distances) {
            fastest = Math.min(fastest, distance);
        }
        return distances.length == 0 ? null : fastest;
    }

    /** The fastest mate that starts with this move; null if there is none within the horizon. */
    public @Nullable Integer mateIn(Move move) {
        for (int i = 0; i < matingMoves.length; i++) {
            if (matingMoves[i].equals(move)) {
                return (int) distances[i];
            }
        }
        return null;
    }

    /** Every move that starts a fastest mate, sorted by UCI. Empty in a quiet position. */
    public List<Move> keys() {
        Integer fastest = mateIn();
        List<Move> keys = new ArrayList<>();
        for (int i = 0; fastest != null && i < matingMoves.length; i++) {
            if (distances[i] == fastest) {
                keys.add(matingMoves[i]);
            }
        }
        return List.copyOf(keys);
    }

    /** One forced line, with both sides' moves, for display. Empty in a quiet position. */
    public List<Move> line() {
        return line;
    }

    /** {@code mate1} to {@code mate5}, or {@code quiet}. */
    public String group() {
        return groupOf(mateIn());
    }

    /**
     * Whether shortcuts, given every legal move, score at most 25%: the check-spotter in a mate in one, both of them in
     * a deeper mate. A quiet position is never hard.
     */
    public boolean hard() {
        Boolean known = hard;
        if (known == null) {
            known = distances.length > 0 && isHard(position());
            hard = known;
        }
        return known;
    }

    /** The puzzle's rating on Lichess, if it came from there. */
    public @Nullable Integer rating() {
        return rating;
    }

    @Override
    public String toString() {
        return id + " (" + group() + "): " + fen;
    }

    private boolean isHard(Position position) {
        Integer mateIn = mateIn();
        return mateIn != null
                && defeats(Shortcut.CHECK_SPOTTER, position)
                && (mateIn == 1 || defeats(Shortcut.FEWEST_REPLIES, position));
    }

    private boolean defeats(Shortcut shortcut, Position position) {
        return shortcut.expectedScore(position, position.legalMoves(), keys()) <= HARD_AT_MOST;
    }

    private static Move shared(Move move) {
        return SHARED_MOVES.computeIfAbsent(move, first -> first);
    }
}
