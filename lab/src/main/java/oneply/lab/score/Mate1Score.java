package oneply.lab.score;

import java.util.List;
import java.util.Map;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/**
 * "Is there mate in one?", pooled over all groups. A refusal is wrong, and ranks worse than any probability could.
 *
 * @param auc of the probability of yes against the label; null unless both classes are present
 * @param majorityRate the accuracy of always giving the commoner answer
 * @param recall by true class: {@code no} and {@code yes}
 * @param baseRateBrier the score of always giving the share of mates in one
 * @param ties answers of exactly one half, which a seeded lot decided
 */
public record Mate1Score(
        int n,
        @Nullable Double auc,
        @Nullable Double aucLow,
        @Nullable Double aucHigh,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        @Nullable Double majorityRate,
        Map<String, Rate> recall,
        Mean brier,
        @Nullable Double baseRateBrier,
        LogLoss logLoss,
        int ties) {

    static Mate1Score of(List<Mark> marks) {
        Confusion confusion = new Confusion(List.of("no", "yes"), marks, Mark::mate1Truth, mark -> mark.mate1Verdict);
        Rate accuracy = confusion.accuracy();
        Double majority = confusion.majorityRate();
        Auroc auc = Auroc.of(marks.stream()
                .map(mark -> new Prediction(mark.yes, mark.mateIn == 1))
                .toList());
        List<Prediction> stated = marks.stream()
                .map(mark -> new Prediction(Math.max(0, Math.min(1, mark.yes)), mark.mateIn == 1))
                .toList();
        return new Mate1Score(
                marks.size(),
                auc.value(),
                auc.low(),
                auc.high(),
                accuracy.value(),
                accuracy.low(),
                accuracy.high(),
                majority,
                confusion.recall(),
                Brier.binary(stated),
                majority == null ? null : majority * (1 - majority),
                LogLoss.of(stated.stream().mapToDouble(Prediction::onOutcome).toArray()),
                Marks.count(marks, mark -> mark.mate1Tied));
    }
}
