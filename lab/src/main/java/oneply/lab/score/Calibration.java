package oneply.lab.score;

import java.util.List;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Reliability;
import oneply.lab.stats.RiskCoverage;
import org.jspecify.annotations.Nullable;

/**
 * Whether the move probabilities mean what they say. Confidence is the top probability, and the event that it predicts
 * is that the chosen move is a key.
 *
 * <p>A refusal takes the worst Brier score and log loss, and is an error at the far end of the risk curve. It has no
 * confidence, so the reliability diagrams and the AUROC leave it out: at confidence 0 it would improve both.
 *
 * @param singleKey the same diagram for sheets with one key, where splitting probability among keys cannot look timid
 * @param brier over all options, with the keys as one class
 * @param guessBrier the score of equal probabilities on the same sheets, as is {@code guessLogLoss}
 * @param logLoss of the total probability on keys
 */
public record Calibration(
        int n,
        int refusals,
        Reliability reliability,
        Reliability singleKey,
        Mean brier,
        @Nullable Double guessBrier,
        Mean confidenceBrier,
        LogLoss logLoss,
        @Nullable Double guessLogLoss,
        Auroc auroc,
        RiskCoverage riskCoverage) {

    static Calibration of(List<Mark> marks, long seed) {
        List<Prediction> answered = predictions(Marks.where(marks, mark -> !mark.refused));
        return new Calibration(
                marks.size(),
                marks.size() - answered.size(),
                Reliability.of(answered, seed),
                Reliability.of(predictions(Marks.where(marks, mark -> !mark.refused && mark.singleKey)), seed),
                Mean.of(Marks.column(marks, mark -> mark.brier), 0, Brier.WORST),
                Marks.mean(marks, mark -> (1 - mark.chance) * (1 - mark.chance + 1.0 / mark.options)),
                Brier.binary(marks.stream()
                        .map(mark -> new Prediction(mark.refused ? 1 : mark.confidence, mark.correct))
                        .toList()),
                LogLoss.of(Marks.column(marks, mark -> mark.onKeys)),
                LogLoss.of(Marks.column(marks, mark -> mark.chance)).value(),
                Auroc.of(answered),
                RiskCoverage.of(predictions(marks)));
    }

    private static List<Prediction> predictions(List<Mark> marks) {
        return marks.stream()
                .map(mark -> new Prediction(mark.confidence, mark.correct))
                .toList();
    }
}
