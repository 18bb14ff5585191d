package oneply.app.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.lab.compare.Comparison;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Tiers;

/** The ranking that opens a comparison. It follows from the comparison's own tests, so the two never disagree. */
public final class RankTables {
    /** For a terminal, where the tables of more than one pair would bury the ranking. */
    public static final String PAIRS_ELSEWHERE = "--format md gives each pair of runs in full, and --json the figures.";

    private static final String ALL = "all";
    private static final int CELL_WIDTH = 10;

    private RankTables() {}

    /** Two runs, by their ids, on one group of questions. */
    public record Pair(
            String group,
            int n,
            String first,
            double firstScore,
            String second,
            double secondScore,
            boolean separable) {}

    private record Place(int rank, boolean shared, double score) {}

    /** {@code scores} says what they are, such as "Mates found". */
    public static Document addTo(
            Document report, String scores, Measure.Scale scale, List<Comparison.Entrant> runs, List<Pair> pairs) {
        Map<String, List<Pair>> groups = pairs.stream()
                .sorted(Comparator.comparing(pair -> !pair.group().equals(ALL)))
                .collect(Collectors.groupingBy(Pair::group, LinkedHashMap::new, Collectors.toList()));
        Map<String, Map<String, Place>> places = new LinkedHashMap<>();
        groups.forEach((group, its) -> places.put(group, places(its, scale)));
        List<Comparison.Entrant> ordered = runs.stream()
                .sorted(Comparator.<Comparison.Entrant>comparingInt(
                                run -> rank(places.getOrDefault(ALL, Map.of()), run, runs))
                        .thenComparingInt(run -> places.values().stream()
                                .mapToInt(group -> rank(group, run, runs))
                                .sum()))
                .toList();
        int names = runs.stream().mapToInt(run -> run.label().length()).max().orElse(0);
        report.heading(2, "Ranking: " + scores);
        for (List<String> columns : columns(places.keySet(), Prose.WIDTH - names)) {
            Table table =
                    new Table(Stream.concat(Stream.of(""), columns.stream()).toArray(String[]::new));
            for (Comparison.Entrant run : ordered) {
                table.row(Stream.concat(
                                Stream.of(run.label()),
                                columns.stream().map(group -> cell(places.getOrDefault(group, Map.of()), run, scale)))
                        .toArray(String[]::new));
            }
            table.row(Stream.concat(
                            Stream.of("n"), columns.stream().map(group -> size(groups.getOrDefault(group, List.of()))))
                    .toArray(String[]::new));
            report.table(table);
        }
        boolean even = groups.values().stream()
                .allMatch(group -> group.size() == runs.size() * (runs.size() - 1) / 2
                        && group.stream().map(Pair::n).distinct().count() == 1);
        return report.paragraph("Rank and score. Runs that cannot be told apart share a rank (=)."
                + (even
                        ? ""
                        : " These runs did not all answer the same questions, so their scores compare only roughly."));
    }

    private static Map<String, Place> places(List<Pair> pairs, Measure.Scale scale) {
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
        Map<String, Place> places = new HashMap<>();
        for (int i = 0; i < ranks.length; i++) {
            boolean shared = ranks[i] <= i || (i + 1 < ranks.length && ranks[i + 1] == ranks[i]);
            places.put(
                    bestFirst.get(i).getKey(),
                    new Place(ranks[i], shared, bestFirst.get(i).getValue()));
        }
        return places;
    }

    private static List<List<String>> columns(Set<String> groups, int room) {
        List<List<String>> tables = new ArrayList<>();
        int used = room;
        for (String group : groups) {
            int width = 2 + Math.max(CELL_WIDTH, group.length());
            if (used + width > room) {
                tables.add(new ArrayList<>());
                used = 0;
            }
            tables.get(tables.size() - 1).add(group);
            used += width;
        }
        return tables;
    }

    private static int rank(Map<String, Place> group, Comparison.Entrant run, List<Comparison.Entrant> runs) {
        Place place = group.get(run.run());
        return place == null ? runs.size() : place.rank();
    }

    private static String cell(Map<String, Place> group, Comparison.Entrant run, Measure.Scale scale) {
        Place place = group.get(run.run());
        return place == null
                ? Numbers.UNDEFINED
                : "%-2s %6s"
                        .formatted(
                                place.rank() + (place.shared() ? "=" : ""),
                                scale == Measure.Scale.SHARE
                                        ? Numbers.percent(place.score())
                                        : Numbers.fixed(place.score(), 1));
    }

    private static String size(List<Pair> group) {
        IntSummaryStatistics n = group.stream().mapToInt(Pair::n).summaryStatistics();
        return Numbers.count(n.getMin()) + (n.getMax() > n.getMin() ? "-" + Numbers.count(n.getMax()) : "");
    }
}
