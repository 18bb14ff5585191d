package oneply.app.kinds.grade;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.kinds.bench.report.UsageLine;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.app.runs.RunView;
import oneply.lab.grade.BlunderWarning;
import oneply.lab.grade.GradeCautions;
import oneply.lab.grade.GradeRow;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.LossDifference;
import oneply.lab.grade.MoveGrade;
import oneply.lab.grade.Quality;
import oneply.lab.grade.Rivals;
import oneply.lab.prompt.Diagram;
import oneply.lab.stats.Auroc;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The result of a run of grading: the loss beside its rivals' first, and the verdict last. */
final class GradeReport {
    private static final int SHOWN_OPTIONS = 4;
    private static final int LONGEST_NAME = 14;

    private GradeReport() {}

    static String headline(GradeSummary summary) {
        return summary.quality().n() == 0
                ? summary.verdict()
                : "Loses " + loss(summary.quality()) + " points a move; "
                        + summary.rivals().entrySet().stream()
                                .map(rival -> rival.getKey() + " "
                                        + Numbers.fixed(rival.getValue().winLoss(), 1))
                                .collect(Collectors.joining(", "));
    }

    static Document overview(RunView<GradeSettings, GradeSummary> run) {
        GradeSummary summary = run.summary();
        Document page = losses(run).paragraph(warning(summary.warning()));
        summary.confidentBlunders().stream().limit(1).forEach(row -> blunder(page, "Its most confident blunder", row));
        return page.notes(summary.cautions()).verdict(summary.verdict());
    }

    static Document full(RunView<GradeSettings, GradeSummary> run) {
        GradeSettings settings = run.settings();
        GradeSummary summary = run.summary();
        Document page = losses(run)
                .section(
                        "Marks and other measures",
                        "By Lichess's rules, an inaccuracy loses 5 points or more, a mistake 10 and a blunder 15. A move near the best loses under "
                                + MoveGrade.NEAR + ". Centipawn scores are clamped to 1,000.",
                        marks(run),
                        measures(run))
                .paragraph(probabilities(summary))
                .section("Does it know when it blunders?", warning(summary.warning()), bands(summary.warning()));
        if (!summary.confidentBlunders().isEmpty()) {
            page.heading(2, "Most confident blunders");
            summary.confidentBlunders().forEach(row -> blunder(page, row.id() + " (set " + row.set() + ")", row));
        }
        page.heading(2, "The run")
                .paragraph(UsageLine.of("position", summary.usage(), settings.declaration(), run.events()))
                .paragraph("Positions are written as " + Json.label(settings.format()) + " (version "
                        + settings.formatVersion()
                        + "), the question is of version " + settings.questionsVersion() + ", instinct of version "
                        + settings.instinctVersion() + ", and the seed is " + settings.seed() + ".");
        settings.sets()
                .forEach(set -> page.paragraph(("Set " + set.name() + ": " + set.source() + "; licence " + set.licence()
                                + "; SHA-256 " + set.sha256() + ". " + set.note())
                        .strip()));
        return page.notes(summary.cautions()).verdict(summary.verdict());
    }

    private static Document losses(RunView<GradeSettings, GradeSummary> run) {
        GradeSummary summary = run.summary();
        Table table = new Table("player", "loss", "model minus rival", "blunders", "best move").numericFrom(1);
        players(
                run,
                (name, quality, gap) -> table.row(
                        name,
                        loss(quality),
                        gap == null ? "" : Numbers.gap(gap.difference(), gap.low(), gap.high()),
                        Numbers.percent(quality.blunders()),
                        Numbers.percent(quality.bestMove())));
        return new Document()
                .heading(1, "Move quality: " + run.subject())
                .paragraph(RunLines.sentence(run.record()))
                .table(
                        table,
                        "Loss is the win percentage that a move gives away against the best one: the mean over "
                                + GradeCautions.counted(summary.quality().n())
                                + ", with its 95% interval. Less is better. It is the opinion of "
                                + summary.gradedBy()
                                + ", and depth-1 is that engine before it looks ahead. The rivals had the same options.")
                .paragraph(
                        summary.capped() == 0
                                ? ""
                                : "The cap on options alone costs " + Numbers.estimate(summary.capLoss(), 1)
                                        + " of these points: that is what the best move on offer loses.");
    }

    private static Table marks(RunView<GradeSettings, GradeSummary> run) {
        Table table = new Table("player", "inaccuracies", "mistakes", "blunders").numericFrom(1);
        players(
                run,
                (name, its, gap) -> table.row(
                        name,
                        Numbers.share(its.inaccuracies(), its.inaccuraciesLow(), its.inaccuraciesHigh()),
                        Numbers.share(its.mistakes(), its.mistakesLow(), its.mistakesHigh()),
                        Numbers.share(its.blunders(), its.blundersLow(), its.blundersHigh())));
        return table;
    }

    private static Table measures(RunView<GradeSettings, GradeSummary> run) {
        Table table = new Table(
                        "player",
                        "centipawn loss",
                        "accuracy",
                        "best move",
                        "near the best",
                        "p of the difference in loss")
                .numericFrom(1);
        players(
                run,
                (name, its, gap) -> table.row(
                        name,
                        Numbers.estimate(its.cpLoss(), its.cpLossLow(), its.cpLossHigh(), 0),
                        Numbers.estimate(its.accuracy(), its.accuracyLow(), its.accuracyHigh(), 1),
                        Numbers.share(its.bestMove(), its.bestMoveLow(), its.bestMoveHigh()),
                        Numbers.share(its.nearBest(), its.nearBestLow(), its.nearBestHigh()),
                        gap == null ? "" : Numbers.pValue(gap.p())));
        return table;
    }

    private interface PlayerRow {
        void add(String name, Quality quality, @Nullable LossDifference gap);
    }

    /** The model, then each rival; nobody before the first answer. */
    private static void players(RunView<GradeSettings, GradeSummary> run, PlayerRow row) {
        GradeSummary summary = run.summary();
        if (summary.quality().n() > 0) {
            String model = run.settings().model();
            row.add(
                    model.length() > LONGEST_NAME || Rivals.NAMES.contains(model) ? "the model" : model,
                    summary.quality(),
                    null);
            summary.rivals()
                    .forEach((name, quality) ->
                            row.add(name, quality, summary.differences().get(name)));
        }
    }

    private static String probabilities(GradeSummary summary) {
        if (summary.quality().n() == 0) {
            return "";
        }
        return "Drawing each move by its own probabilities, the model would lose "
                + Numbers.estimate(summary.expectedLoss(), 1) + ". "
                + (summary.tau().n() == 0
                        ? "It ranked the options in no position, so it has no order to set against the engine's."
                        : "Its order of the options agrees with the engine's at a Kendall's tau-b of "
                                + Numbers.estimate(summary.tau(), 2) + ", over "
                                + GradeCautions.counted(summary.tau().n()) + ": 0 is chance, and 1 the same order.");
    }

    private static String warning(BlunderWarning warning) {
        Auroc auroc = warning.auroc();
        return auroc.value() == null
                ? ""
                : "Given a blunder and another of its moves, the model is less confident of the blunder "
                        + Numbers.share(auroc.value(), auroc.low(), auroc.high())
                        + " of the time. A coin gets 50%, and counting the options "
                        + Numbers.percent(warning.byOptions()) + ".";
    }

    private static Table bands(BlunderWarning warning) {
        Table table = new Table("confidence", "n", "blunders", "loss").numericFrom(1);
        warning.bands()
                .forEach(band -> table.row(
                        Numbers.percent(band.from()) + " to " + Numbers.percent(band.to()),
                        Numbers.count(band.blunders().n()),
                        Numbers.share(band.blunders()),
                        Numbers.fixed(band.winLoss(), 1)));
        return table;
    }

    private static void blunder(Document page, String title, GradeRow row) {
        Position position = Fen.parse(row.fen());
        Table moves = new Table("move", "probability", "win percentage", "loss", "").numeric(1, 2, 3);
        Stream.of(
                        row.options().stream()
                                .filter(move -> !Objects.equals(move.probability(), 0.0))
                                .limit(SHOWN_OPTIONS),
                        Stream.ofNullable(row.chosen()),
                        Stream.of(row.best()))
                .flatMap(some -> some)
                .distinct()
                .forEach(move -> moves.row(
                        move.san() + (move.mark() == null ? "" : move.mark().glyph()),
                        Numbers.percent(move.probability()),
                        Numbers.fixed(move.winPercent(), 1),
                        Numbers.fixed(move.winLoss(), 1),
                        move.equals(row.chosen()) ? "chosen" : move.equals(row.best()) ? "the engine's move" : ""));
        page.heading(3, title + ", with " + Json.label(position.turn()) + " to move")
                .figure(Diagram.of(position) + "\n\n" + Fen.write(position))
                .table(moves);
    }

    private static String loss(Quality quality) {
        return Numbers.estimate(quality.winLoss(), quality.winLossLow(), quality.winLossHigh(), 1);
    }
}
