package oneply.lab.calibrate;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.score.AbstentionScore;
import oneply.lab.score.Calibration;
import oneply.lab.score.PredictionSets;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Brier;
import oneply.lab.stats.LogLoss;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Reliability;
import oneply.lab.stats.RiskCoverage;
import oneply.lab.task.Marked;
import org.jspecify.annotations.Nullable;

/**
 * Scores a quiz's held-out answers by the rules of a benchmark's moves.
 *
 * @param setAlpha the share of its prediction sets that may miss
 */
record ChoiceCard(List<Marked> answers, double setAlpha) {
    double[] brierScores() {
        return column(Marked::brier);
    }

    HeldOut result(double alpha, long seed) {
        PredictionSets sets = sets();
        Map<String, Rate> byQuestion = new TreeMap<>();
        if (sets != null) {
            Marked.byQuestion(answers).forEach((name, its) -> byQuestion.put(name, Rate.of(its, ChoiceCard::covered)));
        }
        List<Marked> kept = answers.stream()
                .filter(marked ->
                        given(marked).anyMatch(given -> !abstention(given).abstained()))
                .toList();
        return HeldOut.of(
                calibration(seed),
                sets,
                byQuestion,
                Rate.of(
                        answers,
                        marked -> given(marked)
                                .anyMatch(given -> HeldOutCard.coveredAtFaceValue(
                                        given.probabilities(), marked.expected()::contains, alpha))),
                rule(),
                Rate.of(kept.size(), answers.size()),
                Rate.of(kept, marked -> !marked.correct()));
    }

    private Calibration calibration(long seed) {
        List<Prediction> answered = predictions(marked -> !marked.refused(), 0);
        return new Calibration(
                answers.size(),
                answers.size() - answered.size(),
                Reliability.of(answered, seed),
                Reliability.of(
                        predictions(
                                marked -> !marked.refused() && marked.expected().size() == 1, 0),
                        seed),
                Mean.of(brierScores(), 0, Brier.WORST),
                Mean.of(
                                column(marked -> (1 - marked.chance()) * (1 - marked.chance() + 1.0 / options(marked))),
                                0,
                                Brier.WORST)
                        .value(),
                Brier.binary(predictions(marked -> true, 1)),
                LogLoss.of(column(Marked::onExpected)),
                LogLoss.of(column(Marked::chance)).value(),
                Auroc.of(answered),
                RiskCoverage.of(predictions(marked -> true, 0)));
    }

    private @Nullable PredictionSets sets() {
        int missing =
                (int) answers.stream().filter(marked -> set(marked).isEmpty()).count();
        if (missing == answers.size()) {
            return null;
        }
        boolean ours = answers.stream().flatMap(ChoiceCard::given).anyMatch(given -> given.fitted() != null);
        Rate coverage = Rate.of(answers, ChoiceCard::covered);
        return new PredictionSets(
                ours ? PredictionSets.Source.FIT : PredictionSets.Source.MODEL,
                1 - setAlpha,
                coverage,
                requireNonNull(coverage.high()) < 1 - setAlpha,
                Mean.of(
                        column(marked -> set(marked).map(List::size).orElse(options(marked))),
                        0,
                        Arrays.stream(column(ChoiceCard::options)).max().orElseThrow()),
                missing);
    }

    private AbstentionScore.@Nullable Rule rule() {
        List<AbstentionScore.Rule> rules = answers.stream()
                .flatMap(ChoiceCard::given)
                .map(given ->
                        AbstentionScore.Rule.valueOf(abstention(given).source().name()))
                .distinct()
                .toList();
        return rules.isEmpty() ? null : rules.size() == 1 ? rules.get(0) : AbstentionScore.Rule.MIXED;
    }

    private List<Prediction> predictions(Predicate<Marked> which, double ofRefusal) {
        return answers.stream()
                .filter(which)
                .map(marked -> new Prediction(
                        given(marked)
                                .mapToDouble(Answer.Given::confidence)
                                .findAny()
                                .orElse(ofRefusal),
                        marked.correct()))
                .toList();
    }

    private double[] column(ToDoubleFunction<Marked> value) {
        return answers.stream().mapToDouble(value).toArray();
    }

    private static Abstention abstention(Answer.Given given) {
        return Abstention.of(given, Abstention.DEFAULT_FLOOR);
    }

    private static boolean covered(Marked marked) {
        return set(marked)
                .filter(set -> !Collections.disjoint(set, marked.expected()))
                .isPresent();
    }

    private static Optional<List<Integer>> set(Marked marked) {
        return given(marked).findAny().map(Answer.Given::predictionSet);
    }

    private static int options(Marked marked) {
        return marked.question().outcomes().size();
    }

    private static Stream<Answer.Given> given(Marked marked) {
        return marked.answer() instanceof Answer.Given given ? Stream.of(given) : Stream.empty();
    }
}
