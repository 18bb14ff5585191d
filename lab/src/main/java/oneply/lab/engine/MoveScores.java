package oneply.lab.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * An engine's score for every legal move of one position.
 *
 * @param moves by UCI, and sorted by it
 * @param atDepthOne the same moves as the engine ranked them at depth 1, the best first
 */
public record MoveScores(String fen, Map<String, Eval> moves, List<String> atDepthOne) {
    public MoveScores {
        moves = Collections.unmodifiableMap(new TreeMap<>(moves));
        atDepthOne = List.copyOf(atDepthOne);
        if (moves.isEmpty()
                || atDepthOne.size() != moves.size()
                || !moves.keySet().equals(Set.copyOf(atDepthOne))) {
            throw new IllegalArgumentException("the scores and the ranking at depth 1 must hold the same moves");
        }
    }

    /** Reads what {@link #text} writes. */
    public static MoveScores parse(String fen, String text) {
        Map<String, Eval> moves = new LinkedHashMap<>();
        for (String word : text.split(" ", -1)) {
            int colon = word.indexOf(':');
            moves.put(word.substring(0, Math.max(0, colon)), Eval.parse(word.substring(colon + 1)));
        }
        return new MoveScores(fen, moves, List.copyOf(moves.keySet()));
    }

    public Eval of(String uci) {
        Eval eval = moves.get(uci);
        if (eval == null) {
            throw new IllegalArgumentException(uci + " has no score in " + fen);
        }
        return eval;
    }

    public Eval best() {
        return Collections.max(moves.values());
    }

    /** In UCI; the first of those that tie. */
    public String bestMove() {
        return Collections.max(moves.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Whether these are the position's legal moves, and no others. */
    public boolean covers(Position position) {
        return moves.keySet()
                .equals(position.legalMoves().stream().map(Move::uci).collect(Collectors.toSet()));
    }

    /** Such as {@code e2e4:31 f2f3:#-2}, in the order of depth 1. */
    public String text() {
        return atDepthOne.stream().map(uci -> uci + ":" + of(uci).text()).collect(Collectors.joining(" "));
    }
}
