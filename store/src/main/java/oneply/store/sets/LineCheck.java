package oneply.store.sets;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.MateLabels;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * One stored line against a fresh search.
 *
 * @param fresh the position as labelled now, if it could be
 */
record LineCheck(@Nullable LabelledPosition fresh, @Nullable String difference) {
    static LineCheck of(String text, int horizon) {
        try {
            PositionLine stored = PositionLine.parse(text);
            Position position = Fen.parse(stored.fen());
            Optional<MateLabels> labels = Solvers.ofThisThread().label(position, horizon);
            if (labels.isEmpty()) {
                return new LineCheck(null, stored.id() + ": the search passed its work limit");
            }
            LabelledPosition fresh = LabelledPosition.of(stored.id(), position, labels.get());
            String difference = labelDifference(stored, PositionLine.of(fresh));
            if (difference == null) {
                difference = lineDifference(position, stored.line(), fresh.mateIn());
            }
            return new LineCheck(fresh, difference == null ? null : stored.id() + ": " + difference);
        } catch (IllegalArgumentException | ChessInputException e) {
            return new LineCheck(null, e.getMessage());
        }
    }

    private static @Nullable String labelDifference(PositionLine stored, PositionLine fresh) {
        if (stored.horizon() != fresh.horizon()) {
            return "its horizon is " + stored.horizon() + " but the set's is " + fresh.horizon();
        }
        if (!Objects.equals(stored.mateIn(), fresh.mateIn())) {
            return "mate_in is " + stored.mateIn() + " but search gives " + fresh.mateIn();
        }
        SortedSet<String> moves = new TreeSet<>(fresh.moves().keySet());
        moves.addAll(stored.moves().keySet());
        for (String move : moves) {
            if (!fresh.moves().containsKey(move)) {
                return move + " is labelled but is not legal";
            }
            if (!stored.moves().containsKey(move)) {
                return move + " is legal but has no label";
            }
            Integer found = fresh.moves().get(move);
            if (!Objects.equals(stored.moves().get(move), found)) {
                return move + " is labelled " + stored.moves().get(move) + " but search gives " + found;
            }
        }
        return null;
    }

    /** A line is forced if each of the attacker's moves keeps a mate in the moves that remain. */
    private static @Nullable String lineDifference(Position start, List<String> line, @Nullable Integer mateIn) {
        int plies = mateIn == null ? 0 : 2 * mateIn - 1;
        if (line.size() != plies) {
            return "its line has " + line.size() + " plies instead of " + plies;
        }
        Position position = start;
        for (int ply = 0; ply < plies; ply++) {
            position = position.play(position.parseUci(line.get(ply)));
            if (ply % 2 == 0 && !isMatedWithin(position, (plies - ply) / 2)) {
                return "its line does not force mate after " + line.get(ply);
            }
        }
        return null;
    }

    private static boolean isMatedWithin(Position defending, int moves) {
        if (moves == 0 || defending.legalMoveCount() == 0) {
            return defending.isCheckmate();
        }
        return defending.legalMoves().stream()
                .allMatch(reply -> Solvers.ofThisThread()
                        .fastestMate(defending.play(reply), moves)
                        .isPresent());
    }
}
