package oneply.lab.player;

import oneply.rules.Move;
import org.jspecify.annotations.Nullable;

/** What a player did at its turn. */
public sealed interface Pick {

    /** Where a move came from. */
    enum Source {
        BOOK,
        /** The only legal move, played without a call. */
        FORCED,
        MODEL,
        ENGINE,
        /** An engine's share of random moves. */
        RANDOM,
        PERSON
    }

    /** A legal move, with what the model or engine said about it. */
    record Played(
            Move move,
            Source source,
            double latencyMs,
            @Nullable Judgment judgment,
            @Nullable SearchNote search) implements Pick {
        public static Played plainly(Move move, Source source) {
            return new Played(move, source, 0, null, null);
        }
    }

    /** The model would not say. No move is ever invented in its place. */
    record Refused(String reason) implements Pick {}
}
