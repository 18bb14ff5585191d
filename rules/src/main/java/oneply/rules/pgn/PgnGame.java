package oneply.rules.pgn;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.rules.Game;

/**
 * A game's main line with what PGN says about it.
 *
 * @param tags in the order given
 * @param comments by the number of plies played before each, so 0 comes before the first move and 1 follows it
 * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}: who won, which the board alone may not show
 */
public record PgnGame(Map<String, String> tags, Game game, Map<Integer, String> comments, String result) {
    static final String UNDECIDED = "*";
    static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", UNDECIDED);

    public PgnGame {
        if (!RESULTS.contains(result)) {
            throw new IllegalArgumentException("a result is one of " + RESULTS + ", not " + result);
        }
        tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
        comments = Map.copyOf(comments);
    }

    /** A game without comments, whose result is the one that the rules give. */
    public PgnGame(Map<String, String> tags, Game game) {
        this(tags, game, Map.of(), game.result());
    }
}
