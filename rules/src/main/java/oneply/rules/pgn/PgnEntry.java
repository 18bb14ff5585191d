package oneply.rules.pgn;

import java.util.List;
import java.util.Map;

/** One game of a PGN file: read, or refused with a reason. */
public sealed interface PgnEntry {
    /** Counted from 1: where a read game starts, or where a refused one goes wrong. */
    long line();

    Map<String, String> tags();

    /** The players, as a message should name the game. */
    default String name() {
        return tags().getOrDefault("White", "?") + " - " + tags().getOrDefault("Black", "?");
    }

    /** A game whose main line is legal. Warnings tell of doubts, such as a result that a final mate contradicts. */
    record Read(long line, PgnGame pgn, List<String> warnings) implements PgnEntry {
        @Override
        public Map<String, String> tags() {
            return pgn.tags();
        }
    }

    /** A game that is malformed, breaks the rules, or is not standard chess. */
    record Refused(long line, Map<String, String> tags, String reason) implements PgnEntry {}
}
