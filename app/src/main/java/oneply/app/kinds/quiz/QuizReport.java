package oneply.app.kinds.quiz;

import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.fixed;
import static oneply.app.report.Numbers.percent;
import static oneply.app.report.Numbers.share;

import java.util.Map;
import oneply.app.kinds.bench.report.UsageLine;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.app.runs.RunView;
import oneply.lab.stats.Reliability;
import oneply.lab.task.Ordering;
import oneply.lab.task.QuestionScore;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.QuizSummary;

/** A quiz's result. The verdict comes last. */
final class QuizReport {
    private static final int NAME_WIDTH = 20;
    private static final int MOST_GROUP_ROWS = 40;

    private final RunView<QuizSettings, QuizSummary> run;
    private final QuizSummary summary;
    private final boolean full;

    /** Unless it is {@code full}, it must fit a terminal. */
    QuizReport(RunView<QuizSettings, QuizSummary> run, boolean full) {
        this.run = run;
        this.summary = run.summary();
        this.full = full;
    }

    Document document() {
        Document report = new Document()
                .heading(1, "Quiz: " + run.subject())
                .paragraph(RunLines.sentence(run.record()) + " Rows answered: " + count(summary.answered()) + " of "
                        + count(summary.items()) + ".")
                .table(
                        accuracy(),
                        "Intervals are 95%. Commonest is the score of always giving the answer that is right most often.")
                .table(
                        calibration(),
                        "Lower is better. ECE is the gap between confidence and accuracy; luck alone gives its noise floor.")
                .table(
                        twins(),
                        "Twins are ordered if each one's right answer is likelier there than in the other. Chance is 50%.");
        int groupRows = summary.groups().values().stream().mapToInt(Map::size).sum();
        if (full || groupRows <= MOST_GROUP_ROWS) {
            report.table(groups());
        } else {
            report.paragraph("The " + summary.groups().size() + " groups are in: oneply runs export " + run.id()
                    + " --format md");
        }
        if (full) {
            report.section("Reliability", "A calibrated model is right as often as it is confident.", reliability())
                    .paragraph(
                            UsageLine.of("row", summary.usage(), run.settings().declaration(), run.events()))
                    .paragraph(
                            "The questions have the SHA-256 " + run.settings().sha256() + ".");
        }
        return report.notes(summary.cautions()).verdict(summary.verdict());
    }

    private Table accuracy() {
        Table table = new Table("question", "n", "accuracy", "chance", "commonest", "which is").numeric(1, 2, 3, 4);
        summary.questions()
                .forEach((question, score) -> table.row(
                        name(question),
                        count(score.n()),
                        accuracy(score),
                        percent(score.chance()),
                        percent(score.commonestAccuracy()),
                        name(score.commonest())));
        return table;
    }

    private Table calibration() {
        Table table = new Table("question", "Brier (0 to 2)", "log loss", "ECE", "noise floor", "confidence")
                .numeric(1, 2, 3, 4);
        summary.questions()
                .forEach((question, score) -> table.row(
                        name(question),
                        Numbers.estimate(score.brier(), 3),
                        fixed(score.logLoss().value(), 3),
                        fixed(score.reliability().ece(), 3),
                        fixed(score.reliability().noiseFloor(), 3),
                        confidence(score.reliability())));
        return table;
    }

    private static String confidence(Reliability reliability) {
        Double excess = reliability.overconfidence();
        Double ece = reliability.ece();
        if (excess == null || ece == null) {
            return Numbers.UNDEFINED;
        }
        if (!reliability.miscalibrated()) {
            return "no fault shown";
        }
        return Math.abs(excess) < ece / 2 ? "off both ways" : excess > 0 ? "too high" : "too low";
    }

    private Table twins() {
        Table table = new Table("question", "pairs", "twins ordered").numericFrom(1);
        summary.questions().forEach((question, score) -> {
            Ordering ordered = score.ordered();
            if (ordered != null) {
                table.row(name(question), count(ordered.n()), share(ordered.value(), ordered.low(), ordered.high()));
            }
        });
        return table;
    }

    private Table groups() {
        Table table = new Table("group", "question", "n", "accuracy", "chance", "commonest", "ECE").numericFrom(2);
        summary.groups()
                .forEach((group, questions) -> questions.forEach((question, score) -> table.row(
                        name(group),
                        name(question),
                        count(score.n()),
                        accuracy(score),
                        percent(score.chance()),
                        percent(score.commonestAccuracy()),
                        fixed(score.reliability().ece(), 3))));
        return table;
    }

    private Table reliability() {
        Table table = new Table("question", "confidence in percent", "n", "mean confidence", "right").numericFrom(1);
        summary.questions()
                .forEach((question, score) -> score.reliability()
                        .bins()
                        .forEach(bin -> table.row(
                                question,
                                Numbers.percentRange(bin.from(), bin.to()),
                                count(bin.observed().n()),
                                percent(bin.confidence()),
                                share(bin.observed()))));
        return table;
    }

    private static String accuracy(QuestionScore score) {
        return share(score.accuracy(), score.accuracyLow(), score.accuracyHigh());
    }

    /** Names that differ often do so at their ends, so a long one loses its middle. */
    private String name(String text) {
        int length = text.codePointCount(0, text.length());
        return full || length <= NAME_WIDTH
                ? text
                : Prose.clip(text, NAME_WIDTH / 2 + 2)
                        + text.substring(text.offsetByCodePoints(0, length - NAME_WIDTH / 2 + 2));
    }
}
