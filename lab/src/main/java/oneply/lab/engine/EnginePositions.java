package oneply.lab.engine;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.rules.Role;
import org.jspecify.annotations.Nullable;

/** The rules allow composed positions that no game can reach. From version 19, Stockfish exits when given one. */
public final class EnginePositions {
    private static final Pattern STRICT = Pattern.compile("Stockfish (19|[2-9]\\d|dev)\\b");
    private static final Map<Role, Integer> AT_THE_START =
            Map.of(Role.KNIGHT, 2, Role.BISHOP, 2, Role.ROOK, 2, Role.QUEEN, 1, Role.PAWN, 0);

    private EnginePositions() {}

    /** Why Stockfish would reject this position. If it does not, it takes every position that play leads to. */
    public static Optional<String> obstacle(Position position) {
        return Stream.of(Color.values())
                .filter(color -> pawnsAndPromoted(position, color) > 8)
                .map(color ->
                        (color == Color.WHITE ? "White" : "Black") + " has more promoted pieces than missing pawns")
                .findFirst();
    }

    /** Refuses a position that this engine would reject. {@code what} names it for the user. */
    public static void requirePlayable(@Nullable EngineSetup engine, Position position, String what) {
        if (engine != null && STRICT.matcher(engine.idName()).lookingAt()) {
            obstacle(position).ifPresent(reason -> {
                throw new BadInputException(engine.title() + " rejects " + what + " (" + Fen.write(position) + "): "
                        + reason + ". Choose another position, or another player.");
            });
        }
    }

    private static int pawnsAndPromoted(Position position, Color color) {
        return AT_THE_START.entrySet().stream()
                .mapToInt(usual ->
                        Math.max(0, Long.bitCount(position.squares(color, usual.getKey())) - usual.getValue()))
                .sum();
    }
}
