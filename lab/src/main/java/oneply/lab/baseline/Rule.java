package oneply.lab.baseline;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import oneply.lab.instinct.Instinct;
import oneply.lab.prompt.Material;
import oneply.lab.prompt.Questions;
import oneply.lab.sets.Shortcut;
import oneply.rules.MateLabels;
import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;

/** The baselines: which moves each would play, and what each can tell about mate. */
public enum Rule {
    RANDOM("any offered move"),
    CHECKS("any offered check, else any move"),
    CAPTURES("the largest capture, else any move"),
    ONE_PLY("mates if it can, else the largest capture, else a check"),
    FEWEST_REPLIES("the check that leaves the fewest replies, else any move"),
    SOLVER("the fastest forced mate within the horizon, else any move"),
    INSTINCT("the move whose attack maps look best, by fitted weights");

    private static final ThreadLocal<MateSolver> SEARCH = ThreadLocal.withInitial(MateSolver::new);
    private static final List<Integer> ANY_LEVEL = List.of(0, 1, 2);
    private static final List<Integer> NOT_MATE_IN_ONE = List.of(0, 2);

    private final String description;

    Rule(String description) {
        this.description = description;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String description() {
        return description;
    }

    /** The moves that tie for first place; empty only if the solver runs past its work limit. */
    List<Move> candidates(Position position, List<Move> offered, int horizon) {
        return switch (this) {
            case RANDOM -> offered;
            case CHECKS -> Shortcut.CHECK_SPOTTER.candidates(position, offered);
            case CAPTURES -> best(offered, move -> Material.captured(position, move));
            case ONE_PLY -> best(offered, move -> onePlyMerit(position, move));
            case FEWEST_REPLIES -> Shortcut.FEWEST_REPLIES.candidates(position, offered);
            case INSTINCT -> Instinct.shipped().candidates(position, offered);
            case SOLVER -> fastestMates(position, offered, horizon);
        };
    }

    /** The levels of the depth question that this rule cannot exclude. */
    List<Integer> possibleLevels(Position position) {
        return switch (this) {
            case RANDOM, CAPTURES -> ANY_LEVEL;
            case CHECKS -> position.legalMoves().stream().anyMatch(position::givesCheck) ? ANY_LEVEL : NOT_MATE_IN_ONE;
            case ONE_PLY, FEWEST_REPLIES, INSTINCT ->
                SEARCH.get().fastestMate(position, 1).isPresent() ? List.of(1) : NOT_MATE_IN_ONE;
            case SOLVER -> {
                OptionalInt mate = SEARCH.get().fastestMate(position, 2);
                yield List.of(Questions.depthLevel(mate.isPresent() ? mate.getAsInt() : null));
            }
        };
    }

    private static int onePlyMerit(Position position, Move move) {
        boolean check = position.givesCheck(move);
        if (check && position.play(move).isCheckmate()) {
            return Integer.MAX_VALUE;
        }
        int captured = Material.captured(position, move);
        return captured > 0 ? 1 + captured : check ? 1 : 0;
    }

    private static List<Move> fastestMates(Position position, List<Move> offered, int horizon) {
        for (int depth = 1; depth <= horizon; depth++) {
            Optional<MateLabels> labels = SEARCH.get().label(position, depth);
            if (labels.isEmpty()) {
                return List.of();
            }
            List<Move> mates = offered.stream()
                    .filter(move -> labels.get().mateIn(move) != null)
                    .toList();
            if (!mates.isEmpty()) {
                return mates;
            }
        }
        return offered;
    }

    private static List<Move> best(List<Move> moves, ToIntFunction<Move> merit) {
        int top = moves.stream().mapToInt(merit).max().orElseThrow();
        return moves.stream().filter(move -> merit.applyAsInt(move) == top).toList();
    }
}
