package oneply.lab.review;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import oneply.lab.engine.Eval;
import oneply.lab.grade.MoveGrade;
import oneply.lab.grade.MoveMark;
import oneply.lab.play.Moved;
import oneply.lab.player.Judgment;
import oneply.rules.Color;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/**
 * What the engine makes of one move of a game.
 *
 * @param whiteWin White's win percentage after it
 * @param eval the same as PGN writes it, from White's side: {@code -0.31}, {@code #2}. Null after checkmate
 * @param loss in points of win percentage
 * @param mark never on a book move, which nobody chose
 * @param best the engine's move in UCI; the move itself if none is better
 * @param options those that a model was offered, by UCI
 */
public record ReviewedMove(
        int ply,
        double whiteWin,
        @Nullable String eval,
        double loss,
        @Nullable MoveMark mark,
        String best,
        String bestSan,
        Map<String, OptionLoss> options) {

    public record OptionLoss(double loss, @Nullable MoveMark mark) {}

    static ReviewedMove of(ScoredMove move) {
        Moved moved = move.moved();
        MoveGrade grade = move.grade();
        Eval played = move.scores().of(moved.uci());
        String best = grade.best() ? moved.uci() : move.scores().bestMove();
        Map<String, OptionLoss> options = new LinkedHashMap<>();
        Judgment judgment = moved.judgment();
        if (judgment != null) {
            for (Judgment.Candidate option : judgment.options()) {
                MoveGrade other = MoveGrade.of(move.scores(), option.uci());
                options.put(option.uci(), new OptionLoss(other.winLoss(), other.mark()));
            }
        }
        return new ReviewedMove(
                moved.ply(),
                whiteWin(played, moved.color()),
                evalAfter(played, moved.color()),
                grade.winLoss(),
                move.counted() ? grade.mark() : null,
                best,
                San.marked(move.position(), move.position().parseUci(best)).text(),
                options);
    }

    static double whiteWin(Eval eval, Color mover) {
        return mover == Color.WHITE ? eval.winPercent() : 100 - eval.winPercent();
    }

    private static @Nullable String evalAfter(Eval played, Color mover) {
        int sign = mover == Color.WHITE ? 1 : -1;
        Integer cp = played.cp();
        if (cp != null) {
            return BigDecimal.valueOf((long) sign * cp, 2).toPlainString();
        }
        // A mate by the mover counts the move that has now been played.
        int left = requireNonNull(played.mate()) - (played.winsByMate() ? 1 : 0);
        return left == 0 ? null : "#" + sign * left;
    }
}
