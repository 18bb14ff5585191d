package oneply.app.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Standings;
import oneply.lab.compare.Standings.RankedGroup;
import oneply.lab.rank.Measure;

/** The ranking that opens a comparison, as tables. */
public final class RankTables {
    /** For a terminal, where the tables of more than one pair would bury the ranking. */
    public static final String PAIRS_ELSEWHERE = "--format md gives each pair of runs in full, and --json the figures.";

    private static final int CELL_WIDTH = 10;

    private RankTables() {}

    /** {@code scores} says what they are, such as "Mates found". */
    public static Document addTo(
            Document report, String scores, Measure.Scale scale, List<Comparison.Entrant> runs, Standings ranking) {
        List<Comparison.Entrant> ordered = runs.stream()
                .sorted(Comparator.comparingInt(run -> ranking.order().indexOf(run.run())))
                .toList();
        int names = runs.stream().mapToInt(run -> run.label().length()).max().orElse(0);
        report.heading(2, "Ranking: " + scores);
        for (List<RankedGroup> columns : columns(ranking.groups(), Prose.WIDTH - names)) {
            Table table = new Table(row("", columns, RankedGroup::group));
            ordered.forEach(run -> table.row(row(run.label(), columns, group -> cell(group, run, scale))));
            report.table(table.row(row("n", columns, RankTables::size)));
        }
        return report.paragraph("Rank and score. Runs that cannot be told apart share a rank (=)."
                + (ranking.even()
                        ? ""
                        : " These runs did not all answer the same questions, so their scores compare only roughly."));
    }

    private static String[] row(String head, List<RankedGroup> columns, Function<RankedGroup, String> cell) {
        return Stream.concat(Stream.of(head), columns.stream().map(cell)).toArray(String[]::new);
    }

    private static List<List<RankedGroup>> columns(List<RankedGroup> groups, int room) {
        List<List<RankedGroup>> tables = new ArrayList<>();
        int used = room;
        for (RankedGroup group : groups) {
            int width = 2 + Math.max(CELL_WIDTH, group.group().length());
            if (used + width > room) {
                tables.add(new ArrayList<>());
                used = 0;
            }
            tables.get(tables.size() - 1).add(group);
            used += width;
        }
        return tables;
    }

    private static String cell(RankedGroup group, Comparison.Entrant run, Measure.Scale scale) {
        return group.place(run.run())
                .map(place -> "%-2s %6s"
                        .formatted(
                                place.rank() + (place.shared() ? "=" : ""),
                                scale == Measure.Scale.SHARE
                                        ? Numbers.percent(place.score())
                                        : Numbers.fixed(place.score(), 1)))
                .orElse(Numbers.UNDEFINED);
    }

    private static String size(RankedGroup group) {
        return Numbers.count(group.fewest()) + (group.most() > group.fewest() ? "-" + Numbers.count(group.most()) : "");
    }
}
