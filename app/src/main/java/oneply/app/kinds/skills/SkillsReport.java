package oneply.app.kinds.skills;

import oneply.app.kinds.bench.report.UsageLine;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.app.runs.RunView;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.skills.SkillsSummary;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The result of a run of skills: one picture, and the verdict last. */
final class SkillsReport {
    private SkillsReport() {}

    static Document overview(RunView<SkillsSettings, SkillsSummary> run) {
        return picture(run)
                .notes(run.summary().cautions())
                .verdict(run.summary().verdict());
    }

    static Document full(RunView<SkillsSettings, SkillsSummary> run) {
        SkillsSettings settings = run.settings();
        SkillsSummary summary = run.summary();
        return picture(run)
                .paragraph(lookahead(summary.lookahead()))
                .table(
                        details(summary),
                        "p is the exact sign test, Holm-adjusted. Accuracy, yes and Brier judge each twin alone; always saying one half has a Brier score of 0.25.")
                .paragraph(UsageLine.of("twin", summary.usage(), run.settings().declaration(), run.events()))
                .paragraph("Positions are written as " + Json.label(settings.format()) + " (version "
                        + settings.formatVersion()
                        + "), the statements are of version " + settings.questionsVersion() + ", the seed is "
                        + settings.seed()
                        + ", and the twins have the SHA-256 " + settings.twinsSha256() + ".")
                .notes(summary.cautions())
                .verdict(summary.verdict());
    }

    private static Document picture(RunView<SkillsSettings, SkillsSummary> run) {
        return new Document()
                .heading(1, "Skills: " + run.subject())
                .paragraph(RunLines.sentence(run.record()))
                .figure(SkillsChart.of(run.summary()))
                .paragraph(
                        "Twins are two boards with one statement, true on just one. O is the share of pairs in which the model found it likelier on that one, = the 95% interval, and | a coin.");
    }

    private static String lookahead(@Nullable Boolean shown) {
        if (shown == null) {
            return "Lookahead was not tested: that takes mate2 or mate3.";
        }
        return shown
                ? "Lookahead is shown: the whole interval of mate2 or mate3 is above 60%."
                : "Lookahead is not shown: that takes mate2 or mate3 shown, with its whole interval above 60%.";
    }

    private static Table details(SkillsSummary summary) {
        Table table = new Table("skill", "right", "tied", "wrong", "p", "accuracy", "yes", "Brier", "refusals")
                .numericFrom(1);
        summary.skills().forEach((skill, score) -> {
            if (score.n() > 0) {
                table.row(
                        skill,
                        Numbers.count(score.right()),
                        Numbers.count(score.tied()),
                        Numbers.count(score.wrong()),
                        Numbers.pValue(score.p()),
                        Numbers.share(score.accuracy(), score.accuracyLow(), score.accuracyHigh()),
                        Numbers.percent(score.yesShare()),
                        Numbers.fixed(score.brier(), 3),
                        Numbers.count(score.refusals()));
            }
        });
        return table;
    }
}
