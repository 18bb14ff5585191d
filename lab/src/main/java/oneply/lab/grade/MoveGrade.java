package oneply.lab.grade;

import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import org.jspecify.annotations.Nullable;

/**
 * What one move loses against the best legal move.
 *
 * @param winLoss in points of win percentage
 * @param cpLoss in centipawns, with both scores clamped to 1,000
 * @param best whether no move scores more
 */
public record MoveGrade(
        double winLoss, int cpLoss, boolean best, @Nullable MoveMark mark) {
    /** From a won game to a lost one. */
    public static final double MOST_LOSS = Eval.winPercent(Eval.CLAMP) - Eval.winPercent(-Eval.CLAMP);

    /** The engine cannot be trusted to order moves that are closer than this, in points. */
    public static final int NEAR = 2;

    public static MoveGrade of(MoveScores scores, String uci) {
        return of(scores.best(), scores.of(uci));
    }

    public static MoveGrade of(Eval best, Eval played) {
        return new MoveGrade(
                best.winPercent() - played.winPercent(),
                best.clampedCp() - played.clampedCp(),
                played.compareTo(best) >= 0,
                MoveMark.of(best, played));
    }

    /** Lichess's accuracy of a move, from 0 to 100 (lila, AccuracyPercent.scala). The 1 is its allowance for doubt. */
    double accuracy() {
        double fitted = 103.1668100711649 * StrictMath.exp(-0.04354415386753951 * winLoss) - 3.166924740191411 + 1;
        return Math.max(0, Math.min(100, fitted));
    }

    /** A mate thrown away in a won game loses no points, but has a mark. */
    boolean nearBest() {
        return winLoss < NEAR && mark == null;
    }
}
