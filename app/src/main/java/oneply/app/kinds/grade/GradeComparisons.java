package oneply.app.kinds.grade;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.app.findings.Finding;
import oneply.app.findings.RankTables;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.app.runs.Families;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.lab.compare.GradeComparison;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPositions;
import oneply.lab.rank.Measure;

/** Compares stored runs of grading, and words the result. It calls no model and stores nothing. */
final class GradeComparisons {
    private GradeComparisons() {}

    static Finding compare(List<RunView<GradeSettings, GradeSummary>> runs) {
        GradeComparison comparison = GradeComparison.of(read(runs));
        return new Finding(
                comparison,
                () -> report(comparison, comparison.runs().size() == 2),
                examples -> report(comparison, true));
    }

    /** Runs that pair, even through a third, are compared all at once, so that Holm counts them all. */
    static void publish(List<RunView<GradeSettings, GradeSummary>> runs, Site site) throws IOException {
        for (List<GradeComparison.GradedRun> family : Families.of(read(runs), GradeComparison.GradedRun::pairsWith)) {
            String folder = site.comparison(
                    family.stream().map(GradeComparison.GradedRun::run).toList());
            site.data(folder + "comparison.json", GradeComparison.of(family));
        }
    }

    private static List<GradeComparison.GradedRun> read(List<RunView<GradeSettings, GradeSummary>> runs) {
        return runs.stream()
                .map(run -> new GradeComparison.GradedRun(
                        run.id(), run.label(), run.settings(), GradedPositions.read(run.events())))
                .toList();
    }

    private static Document report(GradeComparison comparison, boolean everyPair) {
        Document report = new Document()
                .heading(1, "Comparison: points of win percentage lost a move")
                .paragraph("Graded by " + comparison.gradedBy() + ". Less is better.");
        RankTables.addTo(report, "points lost a move", Measure.Scale.LOSS, comparison.runs(), comparison.ranking());
        if (!everyPair) {
            return report.notes(comparison.cautions()).paragraph(RankTables.PAIRS_ELSEWHERE);
        }
        Map<String, String> labels = new HashMap<>();
        comparison.runs().forEach(run -> labels.put(run.run(), run.label()));
        for (GradeComparison.LossRow row : comparison.comparisons()) {
            report.section(
                    "First " + labels.get(row.first()) + ", second " + labels.get(row.second()),
                    "",
                    new Table("n", "first", "second", "difference", "p", "separable")
                            .numeric(0, 1, 2, 3, 4)
                            .row(
                                    Numbers.count(row.n()),
                                    Numbers.fixed(row.firstLoss(), 1),
                                    Numbers.fixed(row.secondLoss(), 1),
                                    Numbers.gap(row.difference(), row.low(), row.high()),
                                    Numbers.pValue(row.p()),
                                    row.separable() ? "yes" : "no"));
        }
        return report.paragraph("Intervals are 95%, each by itself. Every p is Holm-adjusted over the whole report.")
                .notes(comparison.cautions())
                .verdict(comparison.verdict());
    }
}
