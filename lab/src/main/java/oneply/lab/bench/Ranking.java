package oneply.lab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Seeds;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/** Ranks the legal moves for a sheet. It is given no labels, so it cannot use them. */
@FunctionalInterface
public interface Ranking {
    Ranking RANDOM = (position, random) -> List.of(shuffled(position, random));

    Ranking FORCING = (position, random) -> {
        List<List<Move>> classes = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Move move : shuffled(position, random)) {
            classes.get(position.givesCheck(move) ? 0 : position.captured(move).isPresent() ? 1 : 2)
                    .add(move);
        }
        return classes;
    };

    /** Every legal move once, best first, in classes of moves that look alike. */
    List<List<Move>> classes(Position position, Random random) throws InterruptedException;

    /** The engine build behind this ranking, which is part of a sheet's identity. */
    default @Nullable String engine() {
        return null;
    }

    /** Why it cannot rank this position's moves, if it cannot. */
    default Optional<String> obstacle(Position position) {
        return Optional.empty();
    }

    /** The ranking for distractors that need no engine. */
    static Ranking of(Distractors distractors) {
        return switch (distractors) {
            case FORCING -> FORCING;
            case RANDOM -> RANDOM;
            case ENGINE -> throw new BadInputException("engine distractors need an engine to rank the moves");
        };
    }

    private static List<Move> shuffled(Position position, Random random) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        Seeds.shuffle(moves, random);
        return moves;
    }
}
