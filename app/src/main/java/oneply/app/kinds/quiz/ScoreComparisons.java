package oneply.app.kinds.quiz;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.app.findings.Finding;
import oneply.app.findings.RankTables;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.app.runs.Families;
import oneply.app.runs.Site;
import oneply.lab.compare.ScoreComparison;
import oneply.lab.compare.ScoreDifference;
import oneply.lab.compare.ScoreSheet;
import oneply.lab.rank.Measure;

/** Compares stored runs of labelled items, and words the result. It calls no model and stores nothing. */
public final class ScoreComparisons {
    private ScoreComparisons() {}

    public static Finding compare(List<ScoreSheet> sheets) {
        ScoreComparison comparison = ScoreComparison.of(sheets);
        return new Finding(
                comparison,
                () -> report(comparison, comparison.runs().size() == 2),
                examples -> report(comparison, true));
    }

    /** Runs that pair, even through a third, are compared all at once, so that Holm counts them all. */
    public static void publish(List<ScoreSheet> sheets, Site site) throws IOException {
        for (List<ScoreSheet> family : Families.of(sheets, ScoreSheet::pairsWith)) {
            String folder = site.comparison(family.stream().map(ScoreSheet::run).toList());
            site.data(folder + "comparison.json", ScoreComparison.of(family));
        }
    }

    private static Document report(ScoreComparison comparison, boolean everyPair) {
        boolean twins = comparison.measure() == ScoreSheet.Measure.ORDERED;
        Document report = new Document()
                .heading(1, "Comparison: " + (twins ? "twins ordered, by skill" : "accuracy, by question"));
        RankTables.addTo(
                report,
                twins ? "twins ordered" : "accuracy",
                Measure.Scale.SHARE,
                comparison.runs(),
                comparison.ranking());
        if (!everyPair) {
            return report.notes(comparison.cautions()).paragraph(RankTables.PAIRS_ELSEWHERE);
        }
        Map<String, String> labels = new HashMap<>();
        comparison.runs().forEach(run -> labels.put(run.run(), run.label()));
        Map<String, Table> tables = new LinkedHashMap<>();
        for (ScoreDifference row : comparison.comparisons()) {
            tables.computeIfAbsent(
                            "First " + labels.get(row.first()) + ", second " + labels.get(row.second()),
                            title -> new Table(
                                            twins ? "skill" : "question",
                                            "n",
                                            "first",
                                            "second",
                                            "difference in points",
                                            "p",
                                            "separable")
                                    .numeric(1, 2, 3, 4, 5))
                    .row(
                            row.group(),
                            Numbers.count(row.n()),
                            Numbers.percent(row.firstScore()),
                            Numbers.percent(row.secondScore()),
                            Numbers.points(row.difference(), row.low(), row.high()),
                            Numbers.pValue(row.p()),
                            row.separable() ? "yes" : "no");
        }
        tables.forEach((title, table) -> report.section(title, "", table));
        return report.paragraph("Intervals are 95%, each by itself. Every p is Holm-adjusted over the whole report.")
                .notes(comparison.cautions())
                .verdict(comparison.verdict());
    }
}
