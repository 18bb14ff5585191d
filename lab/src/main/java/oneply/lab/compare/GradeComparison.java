package oneply.lab.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.BadInputException;
import oneply.lab.grade.GradeCautions;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradedPosition;
import oneply.lab.grade.GradedPositions;
import oneply.lab.grade.LossDifference;
import oneply.lab.rank.Measure;
import org.jspecify.annotations.Nullable;

/**
 * Two or more runs of grading, each against each, on the positions that both answered. All of its tests are corrected as
 * one family.
 *
 * @param cautions those about each run, then those about each pairing
 */
public record GradeComparison(
        String gradedBy,
        String verdict,
        List<String> cautions,
        List<Comparison.Entrant> runs,
        List<LossRow> comparisons,
        Standings ranking,
        int unpaired)
        implements Shortfalls {

    @Override
    public List<Shortfall> shortfalls() {
        return comparisons.stream()
                .map(row -> new Shortfall(row.group(), -row.difference(), -row.low(), row.separable()))
                .toList();
    }

    /** A run to compare, with its label if it has one. */
    public record GradedRun(String run, @Nullable String label, GradeSettings settings, GradedPositions positions) {
        public boolean pairsWith(GradedRun other) {
            return settings.scorer().scoresAs(other.settings.scorer())
                    && !shared(this, other).isEmpty();
        }

        private RunName name() {
            return new RunName(
                    run, label == null ? settings.model() : label, settings.declaration(), settings.format());
        }
    }

    /**
     * The mean losses of two runs, in points of win percentage.
     *
     * @param first the id of a run, as is {@code second}
     * @param group always {@code win_loss}
     * @param difference the first's loss less the second's: below zero, the first is the better
     * @param p the paired t-test after Holm's correction over the whole report
     */
    public record LossRow(
            String first,
            String second,
            String group,
            int n,
            double firstLoss,
            double secondLoss,
            double difference,
            double low,
            double high,
            double p,
            double unadjustedP,
            boolean separable) {
        private Standings.Pair pair() {
            return new Standings.Pair("loss", n, first, firstLoss, second, secondLoss, separable);
        }
    }

    private record Both(GradedPosition first, GradedPosition second) {}

    private record Match(Comparison.Entrant first, Comparison.Entrant second, List<Both> positions) {
        double[] losses(Function<Both, GradedPosition> side) {
            return positions.stream()
                    .map(side)
                    .mapToDouble(GradedPosition::winLoss)
                    .toArray();
        }

        LossDifference difference() {
            return LossDifference.of(
                    positions.stream().map(both -> both.first.game()).toList(),
                    losses(Both::first),
                    losses(Both::second));
        }

        String names() {
            return first.label() + " and " + second.label();
        }
    }

    /** Refuses runs that were graded differently, and runs of which no two share a position. */
    public static GradeComparison of(List<GradedRun> graded) {
        Contest.requireEnough(graded.stream().map(GradedRun::run).toList(), "runs");
        ScorerSetup scorer = commonScorer(graded);
        List<RunName> names = graded.stream().map(GradedRun::name).toList();
        List<Comparison.Entrant> runs = new ArrayList<>();
        List<String> cautions = new ArrayList<>();
        for (GradedRun run : graded) {
            ModelDeclaration model = run.settings.declaration();
            String label = run.name().among(names);
            runs.add(new Comparison.Entrant(run.run, label, model.name(), model.kind(), run.positions.versions()));
            GradeCautions.of(run.settings, run.positions).forEach(caution -> cautions.add(label + ": " + caution));
        }
        List<Match> matches = new ArrayList<>();
        int unpaired = 0;
        for (int i = 0; i < graded.size(); i++) {
            for (int j = i + 1; j < graded.size(); j++) {
                Match match = new Match(runs.get(i), runs.get(j), shared(graded.get(i), graded.get(j)));
                cautions.addAll(cautions(match, graded.get(i), graded.get(j)));
                unpaired += graded.get(i).positions.answered().size() - match.positions.size();
                if (!match.positions.isEmpty()) {
                    matches.add(match);
                }
            }
        }
        if (matches.isEmpty()) {
            throw new BadInputException(
                    "these runs share no answered position. Grade both with the same --set and --seed.");
        }
        List<LossDifference> gaps =
                LossDifference.corrected(matches.stream().map(Match::difference).toList());
        List<LossRow> rows = IntStream.range(0, gaps.size())
                .mapToObj(i -> row(matches.get(i), gaps.get(i)))
                .toList();
        return new GradeComparison(
                scorer.text(),
                IntStream.range(0, gaps.size())
                        .mapToObj(i -> verdict(matches.get(i), gaps.get(i)))
                        .collect(Collectors.joining(" ")),
                cautions.stream().distinct().toList(),
                runs,
                rows,
                Standings.of(Measure.Scale.LOSS, runs, rows.stream().map(LossRow::pair)),
                unpaired);
    }

    private static ScorerSetup commonScorer(List<GradedRun> runs) {
        ScorerSetup scorer = runs.get(0).settings.scorer();
        for (GradedRun run : runs) {
            if (!run.settings.scorer().scoresAs(scorer)) {
                throw new BadInputException("run " + runs.get(0).run + " was graded by " + scorer.text() + " and run "
                        + run.run + " by " + run.settings.scorer().text()
                        + ", so their losses are not comparable. Use the same --engine and --depth.");
            }
        }
        return scorer;
    }

    private static List<Both> shared(GradedRun first, GradedRun second) {
        Map<String, GradedPosition> byFen = new HashMap<>();
        second.positions.answered().forEach(position -> byFen.put(position.fen(), position));
        return first.positions.answered().stream()
                .flatMap(ours -> Stream.ofNullable(byFen.get(ours.fen())).map(theirs -> new Both(ours, theirs)))
                .toList();
    }

    private static List<String> cautions(Match match, GradedRun first, GradedRun second) {
        List<String> cautions = new ArrayList<>();
        int onlyFirst = first.positions.answered().size() - match.positions.size();
        int onlySecond = second.positions.answered().size() - match.positions.size();
        if (onlyFirst + onlySecond > 0) {
            cautions.add("Left out: " + GradeCautions.counted(onlyFirst) + " that " + match.first.label() + " has and "
                    + match.second.label() + " has not, and " + onlySecond + " the other way round.");
        }
        long otherOptions = otherOptions(match);
        if (otherOptions > 0) {
            cautions.add("In " + GradeCautions.counted(otherOptions) + ", " + match.names()
                    + " chose among different options.");
        }
        if (first.settings.format() != second.settings.format()
                || !Objects.equals(
                        first.settings.declaration().prompt(),
                        second.settings.declaration().prompt())) {
            cautions.add(match.names() + " read different prompts, so the cause of a difference may be the prompt.");
        }
        return cautions;
    }

    private static long otherOptions(Match match) {
        return match.positions.stream()
                .filter(both -> !Set.copyOf(both.first.offer().options())
                        .equals(Set.copyOf(both.second.offer().options())))
                .count();
    }

    private static String verdict(Match match, LossDifference gap) {
        String scope = "On " + GradeCautions.counted(gap.n()) + " in common, ";
        if (!gap.separable()) {
            return String.format(
                    Locale.ROOT,
                    "%s%s are not separable. A gap of up to %.1f points a move is not ruled out.",
                    scope,
                    match.names(),
                    Math.max(-gap.low(), gap.high()));
        }
        boolean firstIsBetter = gap.difference() < 0;
        return String.format(
                Locale.ROOT,
                "%s%s loses %.1f points a move less than %s.%s",
                scope,
                (firstIsBetter ? match.first : match.second).label(),
                Math.abs(gap.difference()),
                (firstIsBetter ? match.second : match.first).label(),
                otherOptions(match) == 0 ? "" : " They did not have the same options, so the cause may be the cap.");
    }

    private static LossRow row(Match match, LossDifference gap) {
        return new LossRow(
                match.first.run(),
                match.second.run(),
                "win_loss",
                gap.n(),
                Arrays.stream(match.losses(Both::first)).average().orElseThrow(),
                Arrays.stream(match.losses(Both::second)).average().orElseThrow(),
                gap.difference(),
                gap.low(),
                gap.high(),
                gap.p(),
                gap.unadjustedP(),
                gap.separable());
    }
}
