package oneply.app.uci;

import java.util.List;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** What came of a {@code go}. */
sealed interface SearchResult {
    /** The only move, for which nobody was asked. */
    record Forced(Position position, Move move) implements SearchResult {}

    /**
     * The model's answer.
     *
     * @param options its choice, and then the other offered moves from the most likely
     */
    record Chosen(
            Position position,
            List<Weighed> options,
            double latencyMs,
            @Nullable Boolean abstain) implements SearchResult {}

    /**
     * No move. Playing one anyway would credit the model with a move that it never chose.
     *
     * @param failure whether something broke, as opposed to a refusal, a limit or a stop
     */
    record None(String cause, boolean failure) implements SearchResult {}

    record Weighed(Move move, double probability) {}
}
