package oneply.lab.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.ScorerSetup;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/**
 * An engine's scores of one game, as they are stored.
 *
 * @param plies for the position before each move, {@link MoveScores#text}; empty if the engine rejects it
 */
public record GameScores(ScorerSetup scorer, List<String> plies) {
    public GameScores {
        plies = List.copyOf(plies);
    }

    public static GameScores of(ScorerSetup scorer, List<Optional<MoveScores>> scores) {
        return new GameScores(
                scorer,
                scores.stream()
                        .map(each -> each.map(MoveScores::text).orElse(""))
                        .toList());
    }

    /** The position before each move. */
    public static List<Position> positionsOf(Game game) {
        List<Position> positions = new ArrayList<>();
        Position position = game.start();
        for (Move move : game.moves()) {
            positions.add(position);
            position = position.play(move);
        }
        return positions;
    }

    /** False once a stopped game has been played on. */
    public boolean covers(Game game) {
        return plies.size() == game.plies();
    }

    /** {@code index} counts from 0, and {@code position} is the one that stood there. */
    public Optional<MoveScores> at(int index, Position position) {
        String text = plies.get(index);
        return text.isEmpty() ? Optional.empty() : Optional.of(MoveScores.parse(Fen.write(position), text));
    }
}
