package oneply.lab.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.lab.decision.Answer;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.PairedDifference;
import oneply.lab.stats.PoissonBinomial;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Reliability;
import org.jspecify.annotations.Nullable;

/**
 * The answers to one question. A refusal is wrong and takes the worst Brier score and log loss. It has no confidence,
 * so {@code reliability} and {@code auroc} leave it out.
 *
 * @param chance the expected accuracy of a guess among each item's outcomes
 * @param chanceP how often guessing does at least as well; not corrected for the number of questions
 * @param commonest the outcome that is right most often
 * @param commonestAccuracy the accuracy of always giving it
 * @param overCommonest the model's accuracy less that, paired
 * @param brier over all outcomes, with the right ones as one class: from 0 to 2
 * @param reliability of the top probability against being right, as is {@code auroc}
 * @param ordered null if the question has no answered twins
 */
public record QuestionScore(
        int n,
        int refusals,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        double chance,
        double chanceP,
        String commonest,
        double commonestAccuracy,
        PairedDifference overCommonest,
        Mean brier,
        LogLoss logLoss,
        Reliability reliability,
        Auroc auroc,
        @Nullable Ordering ordered) {

    /** Takes at least one answer. */
    static QuestionScore of(List<Marked> answers, long seed) {
        Rate accuracy = Rate.of(answers, Marked::correct);
        Map<String, Integer> timesRight = new TreeMap<>();
        List<Prediction> confidences = new ArrayList<>();
        for (Marked marked : answers) {
            marked.rightKeys().forEach(key -> timesRight.merge(key, 1, Integer::sum));
            if (marked.answer() instanceof Answer.Given given) {
                confidences.add(new Prediction(given.confidence(), marked.correct()));
            }
        }
        Map.Entry<String, Integer> commonest = Collections.max(timesRight.entrySet(), Map.Entry.comparingByValue());
        Ordering ordering = Ordering.of(answers);
        return new QuestionScore(
                answers.size(),
                answers.size() - confidences.size(),
                accuracy.value(),
                accuracy.low(),
                accuracy.high(),
                answers.stream().mapToDouble(Marked::chance).average().orElseThrow(),
                new PoissonBinomial(answers.stream().mapToDouble(Marked::chance).toArray()).atLeast(accuracy.k()),
                commonest.getKey(),
                (double) commonest.getValue() / answers.size(),
                PairedDifference.of(
                        answers, Marked::correct, marked -> marked.rightKeys().contains(commonest.getKey())),
                Mean.of(answers.stream().mapToDouble(Marked::brier).toArray(), 0, Brier.WORST),
                LogLoss.of(answers.stream().mapToDouble(Marked::onExpected).toArray()),
                Reliability.of(confidences, seed),
                Auroc.of(confidences),
                ordering.n() == 0 ? null : ordering);
    }
}
