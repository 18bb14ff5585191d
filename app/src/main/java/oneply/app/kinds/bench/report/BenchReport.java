package oneply.app.kinds.bench.report;

import oneply.app.report.Document;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Calibration;
import oneply.lab.score.PuzzleRating;

/** A benchmark as a report: the depth curve, the most confident mistakes, the other metrics, and the settings. */
public final class BenchReport {
    private final Document page = new Document();
    private final BenchSettings settings;
    private final BenchSummary summary;
    private final MoveTables moves;

    private BenchReport(BenchSettings settings, BenchSummary summary) {
        this.settings = settings;
        this.summary = summary;
        this.moves = new MoveTables(summary);
    }

    public static Document of(RunRecord record, BenchSettings settings, BenchSummary summary, String latency) {
        BenchReport report = new BenchReport(settings, summary);
        report.page.heading(1, "Benchmark: " + BenchPhrases.subject(settings));
        report.depthCurve();
        report.mistakes();
        PuzzleRating puzzles = summary.puzzleRating();
        if (puzzles != null) {
            report.page.section("Puzzle rating", puzzles.label(), PuzzleTable.of(puzzles));
        }
        if (summary.calibration().n() > 0) {
            report.moveDetails();
            report.calibration();
        }
        report.otherMetrics();
        report.page.section("Run", "", SettingsTables.run(record, summary, latency));
        return report.page.section(
                "Settings", "", SettingsTables.settings(settings, summary), SettingsTables.sets(settings));
    }

    private void depthCurve() {
        page.heading(2, "Depth curve").verdict(summary.verdict());
        if (summary.calibration().n() > 0) {
            page.figure(DepthChart.of(summary)).table(moves.depthCurve(), """
                    Accuracy is how often the chosen move is a key: a fastest forced mate. Beside it are the exact expected \
                    scores, on the same options, of a guess, of any check (check-spotter), of the check that leaves the \
                    fewest replies, and of instinct, a fitted rule that never plays a reply. The p-value is the largest \
                    against those rivals, after Holm's correction; the last two are rivals from mate in two on. Quiet \
                    positions have no right move.""");
        }
        page.notes(summary.cautions());
    }

    private void mistakes() {
        page.heading(2, "Most confident mistakes");
        if (summary.mistakes().isEmpty()) {
            page.paragraph(
                    summary.calibration().refusals() > 0
                            ? "No wrong move was chosen, but some positions were refused."
                            : "No wrong move was chosen.");
        }
        for (int i = 0; i < summary.mistakes().size(); i++) {
            MistakeCard.add(page, i + 1, summary.mistakes().get(i), settings.horizon());
        }
    }

    private void moveDetails() {
        page.section("Hard positions and other parts", """
                A position is hard if the check-spotter and, from mate in two on, fewest-replies score at most 25% on it \
                given every legal move. Instinct still solves most.""", moves.parts());
        page.section("Tests against the rivals", """
                Each p-value is the probability that the rival would solve at least as many of these same positions; \
                for instinct it is the sign test on those that just one of the two solves. The \
                interval of the lead over the strongest rival also allows for the choice of positions.""", moves.claims());
        page.section(
                "Regret",
                "How many moves later than the fastest the chosen move mates. No mate counts as mate in "
                        + (settings.horizon() + 1) + ", so groups do not compare.",
                moves.regret());
    }

    private void calibration() {
        Calibration calibration = summary.calibration();
        page.section("Calibration", """
                Of the move question, over the mate groups. Confidence is the top probability. The noise floor is the \
                calibration error (ECE) that a calibrated model would get by luck. Lower is better, except for AUROC.""", MetricTables.calibration(calibration), CurveTables.byGroup(summary));
        page.section(
                "Reliability",
                calibration.reliability().equalCount()
                        ? "The confidences crowd together, so the bins are of equal count."
                        : "",
                CurveTables.reliability(calibration.reliability()));
        page.section("Risk against coverage", "", CurveTables.risk(calibration.riskCoverage()));
    }

    private void otherMetrics() {
        MetricTables metrics = new MetricTables(summary);
        page.section(
                "Abstention, prediction sets and refusals",
                summary.predictionSets() == null ? "No prediction sets were given." : "",
                metrics.doubt(true));
        page.section(
                "The mate questions",
                "Pooled over all groups. For depth, a mate in three or more belongs to the level none.",
                metrics.mateQuestions(true));
    }
}
