package oneply.app.kinds.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import oneply.app.report.Numbers;
import oneply.app.runs.RunView;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trials;
import oneply.lab.rank.Evidence;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Scores;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Calibration;
import oneply.lab.score.Rival;
import oneply.lab.sets.PositionSet;
import oneply.lab.stats.Auroc;
import oneply.lab.stats.Mean;

/** What a study takes from a benchmark. */
final class BenchEvidence {
    private static final Measure MATES = new Measure(
            "Mates found",
            "How often it picks the fastest mate among the moves offered. Higher is better.",
            "mate positions",
            Measure.Scale.SHARE);
    private static final List<String> RIVALS = List.of(Scores.CHANCE, "check-spotter", "fewest-replies", "instinct");

    private static final int FEWEST_OF_EACH = 5;

    private BenchEvidence() {}

    static Evidence of(RunView<BenchSettings, BenchSummary> run) {
        BenchSummary summary = run.summary();
        return new Evidence(
                scores(run),
                summary.calibration().n() == 0 ? List.of() : List.of(mates(summary), doubt(summary.calibration())),
                summary.cautions(),
                "position",
                summary.usage().meanCostUsd());
    }

    /** Positions pair only on the same options, since a shorter sheet is an easier one. */
    private static Scores scores(RunView<BenchSettings, BenchSummary> run) {
        Map<String, Scores.Score> scores = new HashMap<>();
        Set<String> groups = new HashSet<>();
        Trials.read(run.events(), trial -> {
            Posed posed = trial.position();
            if (!posed.quiet()) {
                groups.add(posed.group());
                scores.put(
                        posed.sheet().stream()
                                .map(Posed.Offered::uci)
                                .sorted()
                                .collect(Collectors.joining(" ", posed.key() + " ", "")),
                        new Scores.Score(
                                posed.set() + "/" + PositionSet.gameOf(posed.id()),
                                trial.correct() ? 1 : 0,
                                List.of(
                                        posed.chance(),
                                        posed.checkSpotter(),
                                        posed.fewestReplies(),
                                        posed.instinctScore())));
            }
        });
        // Each group, its hard positions, and all groups together.
        int rows = 2 * groups.size() + (groups.size() > 1 ? 1 : 0);
        return new Scores(MATES, scores, RIVALS, run.settings().declaration().optionLimit(), rows);
    }

    private static Evidence.Fact mates(BenchSummary summary) {
        List<Evidence.Bar> bars = new ArrayList<>();
        summary.groups().forEach((name, group) -> {
            if (group.mateIn() != null) {
                bars.add(new Evidence.Bar(
                        name,
                        new Mean(group.n(), group.accuracy(), group.accuracyLow(), group.accuracyHigh()),
                        group.chance(),
                        summary.claims().stream()
                                .anyMatch(claim -> claim.group().equals(name)
                                        && !claim.hard()
                                        && claim.beaten().contains(Rival.CHANCE))));
            }
        });
        return Evidence.Fact.of(
                "Which mates it finds",
                "Here it chooses among moves, and a mating move often stands out, so a high score needs no lookahead."
                        + " The Skills test removes such cues, so the same model can be at chance there.",
                bars);
    }

    private static Evidence.Fact doubt(Calibration calibration) {
        Auroc auroc = calibration.auroc();
        String topic = "Does it know when it is wrong?";
        String column = "knows when wrong";
        if (Math.min(auroc.positives(), auroc.negatives()) < FEWEST_OF_EACH
                || auroc.low() == null
                || auroc.high() == null) {
            String why = auroc.positives() < auroc.negatives() ? "too rarely right" : "too rarely wrong";
            return new Evidence.Fact(topic, "Cannot tell: it was " + why + " about a mate.", column, why, List.of());
        }
        String answer = auroc.low() > 0.5 ? "yes" : auroc.high() < 0.5 ? "no, backwards" : "not shown";
        Double over = calibration.reliability().overconfidence();
        return new Evidence.Fact(
                topic,
                Character.toUpperCase(answer.charAt(0)) + answer.substring(1)
                        + ". It is surer of a right move than of a wrong one in "
                        + Numbers.share(auroc.value(), auroc.low(), auroc.high())
                        + " of such pairs, where 50% is no better than a coin."
                        + (over == null
                                ? ""
                                : " On average its confidence is " + Numbers.fixed(100 * Math.abs(over), 0) + " points "
                                        + (over > 0 ? "above" : "below") + " its accuracy."),
                column,
                answer,
                List.of());
    }
}
