package oneply.lab.rank;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import oneply.lab.grade.LossDifference;
import oneply.lab.grade.MoveGrade;
import oneply.lab.stats.Clusters;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;
import oneply.lab.stats.SignFlips;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/** The models of one ranking, their common questions, and the test of each against each and against each rival. */
final class Field {
    private final Map<String, Scores> models = new LinkedHashMap<>();
    private final List<String> cautions = new ArrayList<>();
    private final List<Duel> duels = new ArrayList<>();
    private final List<String> questions;
    private final List<String> games;
    private final Clusters clusters;
    private final Scores reference;

    /**
     * @param p not yet corrected
     * @param alone whether the two would be told apart outside a study too, by {@code compare} or {@code grade}
     */
    record Duel(String ahead, String behind, boolean rival, double p, boolean alone) {}

    Field(Map<String, Scores> entrants) {
        reference = reference(entrants);
        Set<String> common = new TreeSet<>(reference.byQuestion().keySet());
        entrants.forEach((name, scores) -> {
            // One model with other questions must not leave the rest without any.
            if (2 * overlap(scores, reference) >= reference.byQuestion().size()) {
                models.put(name, scores);
                common.retainAll(scores.byQuestion().keySet());
            } else {
                cautions.add(name + " is not ranked: it had the others' question and options in just "
                        + overlap(scores, reference) + " of "
                        + reference.byQuestion().size() + " "
                        + reference.measure().units() + ". Its own figures are on its card.");
            }
        });
        questions = List.copyOf(common);
        games = questions.stream()
                .map(question ->
                        requireNonNull(reference.byQuestion().get(question)).cluster())
                .toList();
        clusters = new Clusters(games);
        if (shares() && clusters.count() < questions.size()) {
            cautions.add(
                    "The " + questions.size() + " " + reference.measure().units() + " come from "
                            + (clusters.count() == 1 ? "one game" : clusters.count() + " games")
                            + ", and the ranking counts a game as one piece of evidence. The cards do not, and may be too sure.");
        }
        int left = reference.byQuestion().size() - questions.size();
        if (left > 0) {
            cautions.add("Left out: " + left + " " + reference.measure().units()
                    + " that were not the same for every model. Those that remain may be unlike the rest.");
        }
        List<String> names = List.copyOf(models.keySet());
        for (int i = 0; i < names.size(); i++) {
            for (String other : names.subList(i + 1, names.size())) {
                duel(names.get(i), other, column(scoresOf(other), Scores.Score::own), 0);
            }
            againstRivals(names.get(i));
        }
    }

    List<Duel> duels() {
        return duels;
    }

    Ranking ranking(List<Duel> decided) {
        Measure measure = reference.measure();
        if (questions.isEmpty()) {
            return new Ranking(measure, 0, List.of(), cautions);
        }
        Comparator<Ranking.Row> bestFirst = Comparator.comparingDouble(row -> -measure.merit(row.value()));
        List<Ranking.Row> unranked = models.keySet().stream()
                .map(name -> row(name, column(scoresOf(name), Scores.Score::own), decided))
                .sorted(bestFirst)
                .toList();
        int[] ranks = Tiers.ranks(unranked, (upper, lower) -> upper.aheadOf().contains(lower.name()));
        List<Ranking.Row> rows = new ArrayList<>();
        for (Ranking.Row row : unranked) {
            rows.add(ranked(row, ranks[rows.size()]));
        }
        for (String rival : rivals()) {
            rows.add(row(rival, rivalColumn(reference, rival), decided));
        }
        rows.sort(bestFirst);
        return new Ranking(measure, questions.size(), List.copyOf(rows), List.copyOf(cautions));
    }

    private List<String> rivals() {
        return reference.rivals().stream()
                .filter(rival -> !models.containsKey(rival))
                .toList();
    }

    /** A model meets each rival on the options that it had itself. */
    private void againstRivals(String name) {
        for (String rival : rivals()) {
            double[] theirs = rivalColumn(scoresOf(name), rival);
            duel(
                    name,
                    rival,
                    theirs,
                    shares() ? Arrays.stream(theirs).map(q -> q * (1 - q)).sum() : 0);
        }
    }

    private void duel(String name, String other, double[] theirs, double leastVariance) {
        if (questions.isEmpty()) {
            return;
        }
        double[] ours = column(scoresOf(name), Scores.Score::own);
        double[] gaps = IntStream.range(0, ours.length)
                .mapToDouble(i -> reference.measure().merit(ours[i] - theirs[i]))
                .toArray();
        boolean rival = !models.containsKey(other);
        double p;
        boolean alone;
        if (shares()) {
            p = SignFlips.p(clusters.sums(gaps), leastVariance);
            // Wins and losses within a game cancel, so a comparison by question can be the less sure of the two.
            alone = rival || Math.max(p, SignFlips.p(gaps, 0)) * reference.rowsCompared() < Significance.LEVEL;
        } else {
            LossDifference loss = LossDifference.of(games, ours, theirs);
            p = loss.unadjustedP();
            alone = loss.separable();
        }
        boolean ahead = Arrays.stream(gaps).sum() > 0;
        duels.add(new Duel(ahead ? name : other, ahead ? other : name, rival, p, alone));
    }

    private boolean shares() {
        return reference.measure().scale() == Measure.Scale.SHARE;
    }

    private Mean mean(double[] values) {
        if (!shares()) {
            return clusters.mean(values, 0, MoveGrade.MOST_LOSS);
        }
        if (clusters.count() == values.length && Arrays.stream(values).allMatch(each -> each == 0 || each == 1)) {
            Rate rate = Rate.of((int) Arrays.stream(values).sum(), values.length);
            return new Mean(rate.n(), rate.value(), rate.low(), rate.high());
        }
        Mean mean = clusters.mean(values, 0, 1);
        // A few games that happen to score alike must not pass for many positions.
        double[] alike = new double[clusters.count()];
        Arrays.fill(alike, requireNonNull(mean.value()));
        Mean least = Mean.of(alike, 0, 1);
        return new Mean(
                mean.n(),
                mean.value(),
                Math.min(bound(mean.low(), 0), bound(least.low(), 0)),
                Math.max(bound(mean.high(), 1), bound(least.high(), 1)));
    }

    private Ranking.Row row(String name, double[] values, List<Duel> decided) {
        Mean mean = mean(values);
        double value = requireNonNull(mean.value());
        // A rule that scores the same on any question has nothing left to estimate.
        boolean fixed =
                !models.containsKey(name) && shares() && Arrays.stream(values).allMatch(each -> each == 0.5);
        return new Ranking.Row(
                name,
                null,
                value,
                fixed ? value : bound(mean.low(), 0),
                fixed ? value : bound(mean.high(), shares() ? 1 : 100),
                decided.stream()
                        .filter(duel -> duel.ahead().equals(name))
                        .map(Duel::behind)
                        .toList());
    }

    private static double bound(@Nullable Double end, double widest) {
        return end == null ? widest : end;
    }

    private static Ranking.Row ranked(Ranking.Row row, int rank) {
        return new Ranking.Row(row.name(), rank, row.value(), row.low(), row.high(), row.aheadOf());
    }

    private Scores scoresOf(String name) {
        return requireNonNull(models.get(name));
    }

    private double[] rivalColumn(Scores scores, String rival) {
        int index = scores.rivals().indexOf(rival);
        return column(scores, score -> score.rivals().get(index));
    }

    private double[] column(Scores scores, ToDoubleFunction<Scores.Score> value) {
        return questions.stream()
                .map(question -> requireNonNull(scores.byQuestion().get(question)))
                .mapToDouble(value)
                .toArray();
    }

    /** The run that has the most in common with the others, and of those the one with the most options. */
    private static Scores reference(Map<String, Scores> entrants) {
        return Collections.max(
                entrants.values(),
                Comparator.<Scores>comparingLong(scores -> entrants.values().stream()
                                .mapToLong(other -> overlap(scores, other))
                                .sum())
                        .thenComparingInt(Scores::optionLimit));
    }

    private static long overlap(Scores first, Scores second) {
        return first.byQuestion().keySet().stream()
                .filter(second.byQuestion()::containsKey)
                .count();
    }
}
