package oneply.app.kinds.grade;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.app.report.Numbers;
import oneply.app.runs.RunView;
import oneply.lab.grade.BlunderWarning;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPosition;
import oneply.lab.grade.Quality;
import oneply.lab.grade.Rivals;
import oneply.lab.rank.Evidence;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Scores;

/** What a study takes from a run of grading. */
final class GradeEvidence {
    /** A study has one name for the rival that guesses. */
    private static final List<String> RIVALS = Rivals.NAMES.stream()
            .map(name -> name.equals(Rivals.RANDOM) ? Scores.CHANCE : name)
            .toList();

    private GradeEvidence() {}

    /** A loss is from the best legal move, so positions pair even if a model was offered fewer. */
    static Evidence of(RunView<GradeSettings, GradeSummary> run) {
        GradeSummary summary = run.summary();
        Map<String, Scores.Score> scores = new HashMap<>();
        for (GradedPosition position : GradedPosition.all(run.events())) {
            List<Double> rivals = Rivals.NAMES.stream()
                    .map(name -> position.pick(name).winLoss())
                    .toList();
            scores.put(
                    summary.gradedBy() + " " + position.fen(),
                    new Scores.Score(position.game(), position.winLoss(), rivals));
        }
        Measure loss = new Measure(
                "Points lost",
                "The points of winning chance that its move gives away in an ordinary position, in the opinion of "
                        + summary.gradedBy() + ". Lower is better.",
                "positions",
                Measure.Scale.LOSS);
        return new Evidence(
                new Scores(loss, scores, RIVALS, run.settings().declaration().optionLimit(), 1),
                summary.quality().n() == 0 ? List.of() : List.of(fact(summary)),
                summary.cautions(),
                "position",
                summary.usage().meanCostUsd());
    }

    private static Evidence.Fact fact(GradeSummary summary) {
        Quality quality = summary.quality();
        BlunderWarning warning = summary.warning();
        return new Evidence.Fact(
                "What its moves lose",
                Numbers.estimate(quality.winLoss(), quality.winLossLow(), quality.winLossHigh(), 1)
                        + " points of winning chance a move. It plays the best move in "
                        + Numbers.share(quality.bestMove(), quality.bestMoveLow(), quality.bestMoveHigh()) + " of "
                        + Numbers.count(quality.n()) + " positions, and blunders in "
                        + Numbers.share(quality.blunders(), quality.blundersLow(), quality.blundersHigh()) + "."
                        + (warning.shown() == null
                                ? ""
                                : warning.shown()
                                        ? " It is less confident when it blunders."
                                        : " Its confidence is not shown to warn of a blunder."),
                "blunders",
                Numbers.percent(quality.blunders()),
                List.of());
    }
}
