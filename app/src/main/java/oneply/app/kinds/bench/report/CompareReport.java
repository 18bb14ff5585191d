package oneply.app.kinds.bench.report;

import java.util.List;
import java.util.Locale;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contest;
import oneply.lab.compare.Disagreement;
import oneply.lab.compare.Pairing;
import oneply.lab.prompt.Diagram;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** A comparison as a report: the verdict, the boards on which the runs disagree, then the figures. */
public final class CompareReport {
    private static final int LIKELIEST = 5;

    private CompareReport() {}

    public static Document of(Contest contest, int disagreements) {
        Comparison comparison = contest.comparison();
        List<String> labels =
                comparison.runs().stream().map(Comparison.Entrant::label).toList();
        Document report = new Document().heading(1, "Comparison: " + String.join(", ", labels));
        CompareOverview.ranking(report, comparison);
        comparison.pairings().forEach(pairing -> report.verdict(pairing.verdict()));
        report.notes(comparison.cautions()).heading(2, "Disagreements");
        for (int i = 0; i < comparison.pairings().size(); i++) {
            Pairing pairing = comparison.pairings().get(i);
            Disagreement.Page page = contest.disagreements(i, null, 0, disagreements);
            report.heading(3, CompareOverview.title(comparison, pairing))
                    .paragraph("Just one of the two found a key in " + Numbers.count(page.total()) + " of "
                            + Numbers.count(pairing.paired()) + " paired positions."
                            + (page.items().isEmpty()
                                    ? ""
                                    : " Shown: " + page.items().size() + ", the most confident wrong answer first."));
            page.items().forEach(item -> card(report, item));
        }
        report.heading(2, "Accuracy");
        CompareOverview.differences(report, comparison);
        return report.heading(2, "Brier score")
                .paragraph("A less B on the same positions, so below zero favours A. No test is made.")
                .table(brier(comparison))
                .heading(2, "Runs")
                .table(runs(comparison));
    }

    private static void card(Document report, Disagreement item) {
        Position position = Fen.parse(item.fen());
        Table moves = new Table("move", "truth", "A", "B").numericFrom(2);
        for (int rank = 0; rank < item.options().size(); rank++) {
            Disagreement.Move move = item.options().get(rank);
            boolean chosen = move.uci().equals(item.first().choice())
                    || move.uci().equals(item.second().choice());
            if (chosen || move.key() || (rank < LIKELIEST && move.highest() > 0)) {
                moves.row(
                        move.san(),
                        move.mateIn() == null ? "" : (move.key() ? "key: " : "slower: ") + "mate in " + move.mateIn(),
                        cell(item.first(), move, move.first()),
                        cell(item.second(), move, move.second()));
            }
        }
        report.heading(4, item.id() + " (" + item.group() + (item.hard() ? ", hard" : "") + ", set " + item.set() + ")")
                .paragraph("With " + position.turn().name().toLowerCase(Locale.ROOT) + " to move and "
                        + item.options().size() + " options, only "
                        + (item.first().correct() ? "A" : "B")
                        + " chose a key.")
                .figure(Diagram.of(position) + "\n\n" + Fen.write(position))
                .table(moves);
    }

    private static String cell(Disagreement.Side side, Disagreement.Move move, @Nullable Double probability) {
        return side.refusal() != null
                ? "refused"
                : (move.uci().equals(side.choice()) ? "chosen, " : "") + Numbers.percent(probability);
    }

    private static Table brier(Comparison comparison) {
        Table table = new Table("A", "B", "group", "n", "difference (95% interval)").numericFrom(3);
        comparison
                .comparisons()
                .forEach(row -> table.row(
                        comparison.label(row.first()),
                        comparison.label(row.second()),
                        row.group(),
                        Numbers.count(row.n()),
                        Numbers.estimate(row.brierDifference(), 3)));
        return table;
    }

    private static Table runs(Comparison comparison) {
        Table table = new Table("run", "model", "kind", "version");
        comparison
                .runs()
                .forEach(run -> table.row(
                        run.run(),
                        run.model(),
                        Json.label(run.kind()),
                        run.versions().isEmpty() ? Numbers.UNDEFINED : String.join(", ", run.versions())));
        return table;
    }
}
