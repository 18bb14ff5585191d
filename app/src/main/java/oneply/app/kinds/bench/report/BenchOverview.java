package oneply.app.kinds.bench.report;

import java.util.LinkedHashMap;
import java.util.Map;
import oneply.app.report.Document;
import oneply.app.report.RunLines;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.PuzzleRating;

/** A benchmark's result as the terminal shows it. The verdict comes last. */
public final class BenchOverview {
    private BenchOverview() {}

    public static Document of(RunRecord record, BenchSettings settings, BenchSummary summary, String latency) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Benchmark", BenchPhrases.subject(settings));
        facts.put("Design", BenchPhrases.design(settings));
        facts.put("Run", record.id() + ", " + RunLines.status(record));
        facts.put("Used", RunLines.spend(record));
        facts.put("Positions", "each with " + BenchPhrases.perPosition(summary.usage()) + ". " + latency);
        Document page = new Document().facts(facts);
        MoveTables moves = new MoveTables(summary);
        MetricTables metrics = new MetricTables(summary);
        if (summary.calibration().n() > 0) {
            page.table(
                            moves.overview(),
                            "Rivals on the same options: the check-spotter plays any check, fewest-replies the check that leaves"
                                    + " the fewest replies, and instinct is a fitted rule that never plays a reply. p is the largest"
                                    + " against chance and the rivals, Holm-adjusted; the last two count from mate2.")
                    .table(moves.regret())
                    .table(MetricTables.calibration(summary.calibration()));
        }
        PuzzleRating puzzles = summary.puzzleRating();
        if (puzzles != null) {
            page.table(PuzzleTable.of(puzzles), puzzles.label());
        }
        if (summary.counts().scored() > 0) {
            page.table(metrics.doubt(false)).table(metrics.mateQuestions(false));
        }
        return page.notes(summary.cautions()).verdict(summary.verdict());
    }
}
