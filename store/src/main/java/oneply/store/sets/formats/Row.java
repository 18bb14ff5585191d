package oneply.store.sets.formats;

import java.util.List;
import java.util.function.Supplier;
import oneply.rules.ChessInputException;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** One record of a file, and the line on which it starts. */
public sealed interface Row {
    long line();

    /**
     * A legal position.
     *
     * @param id null if the file gives none
     * @param warnings about cells that could not be read and that the position does not need
     */
    record Usable(
            long line,
            @Nullable String id,
            Position position,
            Claim claim,
            @Nullable Integer rating,
            List<String> warnings)
            implements Row {
        Usable(long line, @Nullable String id, Position position, Claim claim, @Nullable Integer rating) {
            this(line, id, position, claim, rating, List.of());
        }
    }

    record Bad(long line, String reason) implements Row {}

    /** Turns a parser's refusal into a bad row, so that one row cannot end an import. */
    static Supplier<Row> parsed(long line, Supplier<Row> parser) {
        return () -> {
            try {
                return parser.get();
            } catch (ChessInputException e) {
                return new Bad(line, String.valueOf(e.getMessage()));
            }
        };
    }
}
