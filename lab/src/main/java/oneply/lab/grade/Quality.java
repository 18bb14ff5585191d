package oneply.lab.grade;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import oneply.lab.engine.Eval;
import oneply.lab.stats.Clusters;
import oneply.lab.stats.Mean;
import org.jspecify.annotations.Nullable;

/**
 * What one player's moves come to. Each figure is a mean with its 95% interval, and null if {@code n} is 0.
 *
 * @param winLoss in points of win percentage
 * @param cpLoss in centipawns, with scores clamped to 1,000
 * @param bestMove the share of moves that no other outscores; it and the next four are from 0 to 1
 * @param nearBest the share that lose under 2 points and have no mark
 * @param inaccuracies the share with that mark and no worse one, and likewise {@code mistakes}
 * @param accuracy Lichess's accuracy of a move, from 0 to 100
 */
public record Quality(
        int n,
        @Nullable Double winLoss,
        @Nullable Double winLossLow,
        @Nullable Double winLossHigh,
        @Nullable Double cpLoss,
        @Nullable Double cpLossLow,
        @Nullable Double cpLossHigh,
        @Nullable Double bestMove,
        @Nullable Double bestMoveLow,
        @Nullable Double bestMoveHigh,
        @Nullable Double nearBest,
        @Nullable Double nearBestLow,
        @Nullable Double nearBestHigh,
        @Nullable Double inaccuracies,
        @Nullable Double inaccuraciesLow,
        @Nullable Double inaccuraciesHigh,
        @Nullable Double mistakes,
        @Nullable Double mistakesLow,
        @Nullable Double mistakesHigh,
        @Nullable Double blunders,
        @Nullable Double blundersLow,
        @Nullable Double blundersHigh,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh) {

    /**
     * A player's move in one position.
     *
     * @param game picks of one game are resampled together
     * @param tied the moves among which it would draw lots, which count in equal parts; for a model, the one it chose
     */
    public record Pick(String game, List<MoveGrade> tied) {
        public double winLoss() {
            return expected(MoveGrade::winLoss);
        }

        double expected(ToDoubleFunction<MoveGrade> figure) {
            return tied.stream().mapToDouble(figure).average().orElseThrow();
        }
    }

    public static Quality of(List<Pick> picks) {
        Clusters games = new Clusters(picks.stream().map(Pick::game).toList());
        Mean loss = mean(picks, games, MoveGrade::winLoss, MoveGrade.MOST_LOSS);
        Mean cp = mean(picks, games, MoveGrade::cpLoss, 2 * Eval.CLAMP);
        Mean best = share(picks, games, MoveGrade::best);
        Mean near = share(picks, games, MoveGrade::nearBest);
        Mean inaccuracies = share(picks, games, grade -> grade.mark() == MoveMark.INACCURACY);
        Mean mistakes = share(picks, games, grade -> grade.mark() == MoveMark.MISTAKE);
        Mean blunders = share(picks, games, grade -> grade.mark() == MoveMark.BLUNDER);
        Mean accuracy = mean(picks, games, MoveGrade::accuracy, 100);
        return new Quality(
                picks.size(),
                loss.value(),
                loss.low(),
                loss.high(),
                cp.value(),
                cp.low(),
                cp.high(),
                best.value(),
                best.low(),
                best.high(),
                near.value(),
                near.low(),
                near.high(),
                inaccuracies.value(),
                inaccuracies.low(),
                inaccuracies.high(),
                mistakes.value(),
                mistakes.low(),
                mistakes.high(),
                blunders.value(),
                blunders.low(),
                blunders.high(),
                accuracy.value(),
                accuracy.low(),
                accuracy.high());
    }

    private static Mean share(List<Pick> picks, Clusters games, Predicate<MoveGrade> test) {
        return mean(picks, games, grade -> test.test(grade) ? 1 : 0, 1);
    }

    private static Mean mean(List<Pick> picks, Clusters games, ToDoubleFunction<MoveGrade> figure, double most) {
        return games.mean(
                picks.stream().mapToDouble(pick -> pick.expected(figure)).toArray(), 0, most);
    }
}
