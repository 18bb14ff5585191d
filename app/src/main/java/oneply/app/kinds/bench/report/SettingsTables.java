package oneply.app.kinds.bench.report;

import static oneply.app.report.Numbers.count;

import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Counts;
import oneply.store.Json;

/** What a reader needs to repeat a run. */
final class SettingsTables {
    private SettingsTables() {}

    static Table run(RunRecord record, BenchSummary summary, String latency) {
        Counts counts = summary.counts();
        return new Table("item", "value")
                .row("run", record.id())
                .row("status", RunLines.status(record))
                .row("started", record.startedAt().toString())
                .row("oneply", record.productVersion())
                .row("used", RunLines.spend(record))
                .row("a position", BenchPhrases.perPosition(summary.usage()) + ". " + latency)
                .row("positions scored", count(counts.scored()) + " of " + count(counts.planned()))
                .row("left out, with no wrong move", count(counts.leftOut()))
                .row("repeated, asked once", count(counts.repeated()))
                .row("sheets cut to the model's limits", count(counts.reducedSheets()))
                .row("choices that were not the most likely", count(counts.notMostLikely()));
    }

    static Table settings(BenchSettings settings, BenchSummary summary) {
        ModelDeclaration model = settings.declaration();
        return new Table("setting", "value")
                .row("model", settings.model() + " (" + Json.label(model.kind()) + "): " + model.description())
                .row("source and licence", model.source() + "; " + model.licence())
                .row(
                        "version",
                        summary.versions().isEmpty() ? Numbers.UNDEFINED : String.join(", ", summary.versions()))
                .row(
                        "limit",
                        settings.limit() == null ? "none" : settings.limit().toString())
                .row(
                        "options",
                        settings.options() == null ? "all" : settings.options().toString())
                .row(
                        "distractors",
                        Json.label(settings.distractors())
                                + (settings.engine() == null ? "" : ", " + settings.engine()))
                .row("order", Json.label(settings.order()))
                .row("format", Json.label(settings.format()) + ", version " + settings.formatVersion())
                .row("questions", Json.label(settings.questions()) + ", version " + settings.questionsVersion())
                .row("horizon", Integer.toString(settings.horizon()))
                .row("alpha", Double.toString(settings.alpha()))
                .row("abstain floor", Double.toString(settings.abstainFloor()))
                .row("seed", Long.toString(settings.seed()));
    }

    static Table sets(BenchSettings settings) {
        Table table = new Table("set", "positions", "generated", "source", "licence", "SHA-256").numeric(1);
        for (BenchSettings.SetReference set : settings.sets()) {
            table.row(
                    set.name(),
                    count(set.positions()),
                    set.generated() ? "yes" : "no",
                    set.source(),
                    set.licence(),
                    set.sha256());
        }
        return table;
    }
}
