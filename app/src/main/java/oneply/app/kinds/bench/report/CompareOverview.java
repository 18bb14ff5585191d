package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.percent;

import java.util.stream.Collectors;
import oneply.app.findings.RankTables;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Difference;
import oneply.lab.compare.Pairing;
import oneply.lab.rank.Measure;

/** A comparison as the terminal shows it. The ranking comes first; for two runs, their figures and the verdict follow. */
public final class CompareOverview {
    private CompareOverview() {}

    public static Document of(Comparison comparison) {
        Document report = ranking(new Document(), comparison);
        if (comparison.runs().size() > 2) {
            return report.notes(comparison.cautions()).paragraph(RankTables.PAIRS_ELSEWHERE);
        }
        int disagreements =
                comparison.pairings().stream().mapToInt(Pairing::disagreements).sum();
        if (disagreements > 0) {
            report.paragraph("Disagreements: " + count(disagreements)
                    + ". --format md shows their boards, with both runs' probabilities.");
        }
        differences(report, comparison);
        report.notes(comparison.cautions());
        comparison.pairings().forEach(pairing -> report.verdict(pairing.verdict()));
        return report;
    }

    static Document ranking(Document report, Comparison comparison) {
        return RankTables.addTo(report, "mates found", Measure.Scale.SHARE, comparison.runs(), comparison.ranking());
    }

    static void differences(Document report, Comparison comparison) {
        for (Pairing pairing : comparison.pairings()) {
            Table table = new Table(
                            "group", "n", "A", "B", "A - B in points", "only A", "only B", "p", "separable", "needs")
                    .numeric(1, 2, 3, 4, 5, 6, 7, 9);
            for (Difference row : comparison.of(pairing)) {
                table.row(
                        row.group(),
                        count(row.n()),
                        percent(row.firstAccuracy().value()),
                        percent(row.secondAccuracy().value()),
                        Numbers.points(row.difference(), row.low(), row.high()),
                        count(row.onlyFirst()),
                        count(row.onlySecond()),
                        Numbers.pValue(row.p()),
                        row.separable() ? "yes" : "no",
                        row.positionsNeeded() == null ? Numbers.UNDEFINED : count(row.positionsNeeded()));
            }
            report.heading(3, title(comparison, pairing)).table(table);
            if (!comparison.of(pairing).isEmpty()) {
                report.paragraph("On the same options instinct, a fitted rule that never plays a reply, solves: "
                        + comparison.of(pairing).stream()
                                .map(row -> row.group() + " " + percent(row.instinct()))
                                .collect(Collectors.joining(", "))
                        + ".");
            }
        }
        report.paragraph("p is McNemar's exact test, Holm-adjusted over all "
                + comparison.comparisons().size()
                + " rows; the 95% intervals are not adjusted. Needs: the positions that a new run of that group would"
                + " take to show such a gap, with 80% power in a single test.");
    }

    static String title(Comparison comparison, Pairing pairing) {
        return "A: " + comparison.label(pairing.first()) + " against B: " + comparison.label(pairing.second());
    }
}
