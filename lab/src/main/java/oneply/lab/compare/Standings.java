package oneply.lab.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Tiers;

/**
 * The ranking that opens a comparison. It follows from the comparison's own tests, so the two never disagree.
 *
 * @param order the ids of the runs, best first
 * @param even whether every two runs share as many questions in each group; if not, scores compare only roughly
 */
public record Standings(List<String> order, List<RankedGroup> groups, boolean even) {
    private static final String ALL = "all";

    /**
     * The ranking on one group of questions.
     *
     * @param fewest the fewest questions that two runs share, and {@code most} the most
     * @param places best first
     */
    public record RankedGroup(String group, int fewest, int most, List<RunPlace> places) {
        public Optional<RunPlace> place(String run) {
            return places.stream().filter(place -> place.run().equals(run)).findFirst();
        }
    }

    /** Runs that cannot be told apart share a rank. */
    public record RunPlace(String run, int rank, boolean shared, double score) {}

    /** Two runs, by their ids, on one group of questions. */
    record Pair(
            String group,
            int n,
            String first,
            double firstScore,
            String second,
            double secondScore,
            boolean separable) {}

    static Standings of(Measure.Scale scale, List<Comparison.Entrant> runs, Stream<Pair> pairs) {
        Map<String, List<Pair>> byGroup = pairs.sorted(
                        Comparator.comparing(pair -> !pair.group().equals(ALL)))
                .collect(Collectors.groupingBy(Pair::group, LinkedHashMap::new, Collectors.toList()));
        List<RankedGroup> groups =
                byGroup.values().stream().map(its -> ranked(its, scale)).toList();
        List<RankedGroup> overall =
                groups.stream().filter(group -> group.group().equals(ALL)).toList();
        List<String> order = runs.stream()
                .map(Comparison.Entrant::run)
                .sorted(Comparator.<String>comparingInt(run -> rankSum(overall, run, runs.size()))
                        .thenComparingInt(run -> rankSum(groups, run, runs.size())))
                .toList();
        boolean even = groups.stream().allMatch(group -> group.fewest() == group.most())
                && byGroup.values().stream().allMatch(its -> its.size() == runs.size() * (runs.size() - 1) / 2);
        return new Standings(order, groups, even);
    }

    private static int rankSum(List<RankedGroup> groups, String run, int last) {
        return groups.stream()
                .mapToInt(group -> group.place(run).map(RunPlace::rank).orElse(last))
                .sum();
    }

    private static RankedGroup ranked(List<Pair> pairs, Measure.Scale scale) {
        Map<String, Double> scores = new LinkedHashMap<>();
        pairs.stream().sorted(Comparator.comparingInt(Pair::n)).forEach(pair -> {
            scores.put(pair.first(), pair.firstScore());
            scores.put(pair.second(), pair.secondScore());
        });
        double sign = scale == Measure.Scale.SHARE ? 1 : -1;
        Set<List<String>> ahead = pairs.stream()
                .filter(Pair::separable)
                .map(pair -> sign * (pair.firstScore() - pair.secondScore()) > 0
                        ? List.of(pair.first(), pair.second())
                        : List.of(pair.second(), pair.first()))
                .collect(Collectors.toSet());
        List<Map.Entry<String, Double>> bestFirst = scores.entrySet().stream()
                .sorted(Comparator.comparingDouble(run -> -sign * run.getValue()))
                .toList();
        int[] ranks = Tiers.ranks(bestFirst, (upper, lower) -> ahead.contains(List.of(upper.getKey(), lower.getKey())));
        List<RunPlace> places = new ArrayList<>();
        for (int i = 0; i < ranks.length; i++) {
            boolean shared = ranks[i] <= i || (i + 1 < ranks.length && ranks[i + 1] == ranks[i]);
            places.add(new RunPlace(
                    bestFirst.get(i).getKey(),
                    ranks[i],
                    shared,
                    bestFirst.get(i).getValue()));
        }
        IntSummaryStatistics n = pairs.stream().mapToInt(Pair::n).summaryStatistics();
        return new RankedGroup(pairs.get(0).group(), n.getMin(), n.getMax(), List.copyOf(places));
    }
}
