package oneply.app.kinds.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import oneply.app.report.Prose;
import oneply.app.report.RunLines;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.PuzzleRating;

/** A benchmark's result as the terminal shows it, within {@link Prose#WIDTH} columns. The verdict comes last. */
public final class BenchText {
    private BenchText() {}

    public static String render(RunRecord record, BenchSettings settings, BenchSummary summary) {
        List<String> blocks = new ArrayList<>();
        blocks.add(String.join(
                "\n",
                Prose.wrap("Benchmark  ", BenchPhrases.subject(settings)),
                Prose.wrap("Design     ", BenchPhrases.design(settings)),
                Prose.wrap("Run        ", record.id() + ", " + RunLines.status(record)),
                Prose.wrap("Used       ", RunLines.spend(record)),
                Prose.wrap("A position ", BenchPhrases.perPosition(summary.usage()))));
        MoveTables moves = new MoveTables(summary);
        MetricTables metrics = new MetricTables(summary);
        if (summary.calibration().n() > 0) {
            blocks.add(moves.overview().text() + "\n"
                    + Prose.wrap(
                            "",
                            "Rivals on the same options: the check-spotter plays any check, fewest-replies the check that leaves"
                                    + " the fewest replies, and instinct is a fitted rule that never plays a reply. p is the largest"
                                    + " against chance and the rivals, Holm-adjusted; the last two count from mate2."));
            blocks.add(moves.regret().text());
            blocks.add(MetricTables.calibration(summary.calibration()).text());
        }
        PuzzleRating puzzles = summary.puzzleRating();
        if (puzzles != null) {
            blocks.add(PuzzleTable.of(puzzles).text() + "\n" + Prose.wrap("", puzzles.label()));
        }
        if (summary.counts().scored() > 0) {
            blocks.add(metrics.doubt(false).text());
            blocks.add(metrics.mateQuestions(false).text());
        }
        if (!summary.cautions().isEmpty()) {
            blocks.add(summary.cautions().stream()
                    .map(caution -> Prose.wrap("Note: ", caution))
                    .collect(Collectors.joining("\n")));
        }
        blocks.add(Prose.wrap("", summary.verdict()));
        return String.join("\n\n", blocks);
    }
}
