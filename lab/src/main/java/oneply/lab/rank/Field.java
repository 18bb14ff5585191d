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
import oneply.lab.stats.Mean;
import oneply.lab.stats.SignFlips;
import org.jspecify.annotations.Nullable;

/** The models of one ranking, their common questions, and the test of each against each and against each rival. */
final class Field {
    private final Map<String, Scores> models = new LinkedHashMap<>();
    private final List<String> cautions = new ArrayList<>();
    private final List<Duel> duels = new ArrayList<>();
    private final List<String> questions;
    private final Scores reference;

    /** {@code p} is not yet corrected. */
    record Duel(String ahead, String behind, boolean rival, double p) {}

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
            boolean shares = reference.measure().scale() == Measure.Scale.SHARE;
            duel(
                    name,
                    rival,
                    theirs,
                    shares ? Arrays.stream(theirs).map(q -> q * (1 - q)).sum() : 0);
        }
    }

    private void duel(String name, String other, double[] theirs, double leastVariance) {
        Measure measure = reference.measure();
        double[] ours = column(scoresOf(name), Scores.Score::own);
        Map<String, Double> byCluster = new LinkedHashMap<>();
        for (int i = 0; i < ours.length; i++) {
            byCluster.merge(cluster(i), measure.merit(ours[i] - theirs[i]), Double::sum);
        }
        double[] gaps = byCluster.values().stream().mapToDouble(gap -> gap).toArray();
        double p = SignFlips.p(gaps, leastVariance);
        boolean rival = !models.containsKey(other);
        duels.add(Arrays.stream(gaps).sum() > 0 ? new Duel(name, other, rival, p) : new Duel(other, name, rival, p));
    }

    private Ranking.Row row(String name, double[] values, List<Duel> decided) {
        Mean mean = reference
                .mean()
                .apply(IntStream.range(0, values.length)
                        .mapToObj(i -> new Scores.Point(cluster(i), values[i]))
                        .toList());
        double value = requireNonNull(mean.value());
        // A rule that scores the same on any question has nothing left to estimate.
        boolean fixed = !models.containsKey(name)
                && reference.measure().scale() == Measure.Scale.SHARE
                && Arrays.stream(values).allMatch(each -> each == 0.5);
        return new Ranking.Row(
                name,
                null,
                value,
                fixed ? value : bound(mean.low(), 0),
                fixed ? value : bound(mean.high(), reference.measure().scale() == Measure.Scale.SHARE ? 1 : 100),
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

    private String cluster(int question) {
        return requireNonNull(reference.byQuestion().get(questions.get(question)))
                .cluster();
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
