package oneply.lab.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;

/** Positions from seeded random games. */
public final class RandomPlay {
    private RandomPlay() {}

    /** The first positions of as many games as it takes, none of them ended. */
    public static List<Position> positions(long seed, int count) {
        Random random = new Random(seed);
        List<Position> positions = new ArrayList<>();
        Game game = Game.from(Position.start());
        while (positions.size() < count) {
            positions.add(game.position());
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
            if (game.ending().isPresent() || game.moves().size() > 160) {
                game = Game.from(Position.start());
            }
        }
        return positions;
    }

    /** A set with this many positions each of mate in one, mate in two and quiet, at horizon 2. */
    public static PositionSet set(String name, long seed, int perGroup) {
        int[] found = new int[3];
        List<LabelledPosition> chosen = new ArrayList<>();
        for (Position position : positions(seed, perGroup * 200)) {
            int group = new MateSolver().fastestMate(position, 2).orElse(0);
            if (position.legalMoveCount() > 5 && found[group]++ < perGroup) {
                chosen.add(labelled(position, 2));
            }
        }
        return of(name, chosen);
    }

    public static PositionSet set(String name, int horizon, String... fens) {
        return of(
                name,
                List.of(fens).stream()
                        .map(fen -> labelled(Fen.parse(fen), horizon))
                        .toList());
    }

    /** The same positions, as a file that was imported with this note. */
    public static PositionSet noted(PositionSet set, String note) {
        return new PositionSet(set.name(), set.sha256(), set.horizon(), "a file", "MIT", false, note, set.positions());
    }

    private static LabelledPosition labelled(Position position, int horizon) {
        return LabelledPosition.of(
                "secret-id", position, new MateSolver().label(position, horizon).orElseThrow());
    }

    private static PositionSet of(String name, List<LabelledPosition> positions) {
        return new PositionSet(name, name + "-hash", positions.get(0).horizon(), "random play", "MIT", true, positions);
    }
}
