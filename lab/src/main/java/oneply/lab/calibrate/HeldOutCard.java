package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Unlisted;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Grade;
import oneply.lab.score.PredictionSets;
import oneply.lab.score.Scorecard;
import oneply.lab.stats.Brier;
import oneply.lab.stats.Rate;

/** Scores the held-out trials, as the model answered them or as the fit changes them. */
final class HeldOutCard {
    private static final double ROUNDING = 1e-9;

    private final BenchSettings settings;
    private final double alpha;
    private final Scorecard scorecard;
    private final List<Row> rows = new ArrayList<>();

    private record Row(
            long unit,
            String group,
            boolean covered,
            boolean faceValue,
            boolean answered,
            boolean correct,
            double brier) {}

    HeldOutCard(BenchSettings settings, double alpha) {
        this.settings = settings;
        this.alpha = alpha;
        this.scorecard = new Scorecard(settings);
    }

    void add(Trial trial) {
        Posed posed = trial.position();
        Grade grade = Grade.of(trial, settings);
        Answer.Given move = trial.move() instanceof Answer.Given given ? given : null;
        scorecard.add(trial);
        rows.add(new Row(
                posed.unit(),
                posed.group(),
                Boolean.TRUE.equals(grade.covered()),
                move != null && coveredAtFaceValue(move.probabilities(), posed::isKey, alpha),
                grade.abstention() != null && !grade.abstention().abstained(),
                trial.correct(),
                move == null ? Brier.WORST : Brier.ofSet(Unlisted.against(move, posed::isKey), posed::isKey)));
    }

    /** In the order of the run. */
    double[] brierScores() {
        return rows.stream()
                .sorted(Comparator.comparingLong(Row::unit))
                .mapToDouble(Row::brier)
                .toArray();
    }

    HeldOut result() {
        BenchSummary summary = scorecard.summary();
        PredictionSets sets = summary.predictionSets();
        Map<String, Rate> byGroup = new TreeMap<>();
        if (sets != null) {
            rows.stream()
                    .collect(Collectors.groupingBy(Row::group))
                    .forEach((group, part) -> byGroup.put(group, Rate.of(part, Row::covered)));
        }
        return HeldOut.of(
                summary.calibration(),
                sets,
                byGroup,
                Rate.of(rows, Row::faceValue),
                summary.abstention().rule(),
                Rate.of(rows, Row::answered),
                Rate.of(rows.stream().filter(Row::answered).toList(), row -> !row.correct()));
    }

    /** A key is in the set if the options likelier than it fall short of the total. Ties enter together. */
    static boolean coveredAtFaceValue(List<Double> probabilities, IntPredicate isKey, double alpha) {
        double key = IntStream.range(0, probabilities.size())
                .filter(isKey)
                .mapToDouble(probabilities::get)
                .max()
                .orElseThrow();
        return probabilities.stream().mapToDouble(p -> p > key ? p : 0).sum() < 1 - alpha - ROUNDING;
    }
}
