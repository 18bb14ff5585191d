package oneply.lab.review;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import oneply.lab.play.Scoresheet;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/**
 * One graded game.
 *
 * @param scorer the engine's build and depth
 * @param start White's win percentage before the first move; null if the engine rejects that position
 * @param moves without those from a position that it rejects
 */
public record GameReview(String scorer, @Nullable Double start, List<ReviewedMove> moves, Side white, Side black) {
    /**
     * The moves that one side chose.
     *
     * @param decided how many of them were played with a win percentage under 10 or over 90
     * @param randomLoss what a random choice among the same options would have lost
     */
    public record Side(
            int n,
            int decided,
            @Nullable Double winLoss,
            @Nullable Double randomLoss) {}

    /** The scores must cover the game. */
    public static GameReview of(Scoresheet sheet, GameScores scores) {
        List<ScoredMove> moves = ScoredMove.all(sheet, scores);
        Double start = moves.stream()
                .filter(move -> move.moved().ply() == 1)
                .map(move ->
                        ReviewedMove.whiteWin(move.scores().best(), move.moved().color()))
                .findFirst()
                .orElse(null);
        return new GameReview(
                scores.scorer().text(),
                start,
                moves.stream().map(ReviewedMove::of).toList(),
                side(moves, Color.WHITE),
                side(moves, Color.BLACK));
    }

    public Optional<ReviewedMove> at(int ply) {
        return moves.stream().filter(move -> move.ply() == ply).findFirst();
    }

    private static Side side(List<ScoredMove> moves, Color color) {
        List<ScoredMove> chosen = moves.stream()
                .filter(move -> move.counted() && move.moved().color() == color)
                .toList();
        return new Side(
                chosen.size(),
                (int) chosen.stream().filter(ScoredMove::decided).count(),
                mean(chosen, move -> move.grade().winLoss()),
                mean(chosen, ScoredMove::randomLoss));
    }

    private static @Nullable Double mean(List<ScoredMove> moves, ToDoubleFunction<ScoredMove> figure) {
        return moves.isEmpty() ? null : moves.stream().mapToDouble(figure).sum() / moves.size();
    }
}
