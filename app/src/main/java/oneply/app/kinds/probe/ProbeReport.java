package oneply.app.kinds.probe;

import static oneply.app.report.Numbers.UNDEFINED;
import static oneply.app.report.Numbers.count;
import static oneply.app.report.Numbers.pValue;
import static oneply.app.report.Numbers.percent;

import java.util.stream.Collectors;
import oneply.app.kinds.bench.report.BenchPhrases;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.lab.probe.Arm;
import oneply.lab.probe.ArmScore;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.probe.ProbeSummary;
import oneply.lab.probe.SlotLiking;
import oneply.lab.run.RunRecord;
import oneply.lab.stats.PairedDifference;
import oneply.store.Json;

/** A probe's result. The verdict comes last. */
final class ProbeReport {
    private ProbeReport() {}

    static Document of(RunRecord record, ProbeSettings settings, ProbeSummary summary) {
        Document report = new Document()
                .heading(1, "Probe: " + BenchPhrases.subject(settings.benchmark()))
                .paragraph("Run " + record.id() + ", " + RunLines.status(record) + "; " + RunLines.spend(record) + ". "
                        + "The original request: " + BenchPhrases.design(settings.benchmark()) + "."
                        + (settings.arms().contains(Arm.FORMAT)
                                ? " The other format is " + Json.label(settings.otherFormat()) + "."
                                : "")
                        + (summary.versions().isEmpty()
                                ? ""
                                : " Version " + String.join(", ", summary.versions()) + "."));
        if (summary.scored() > 0) {
            report.table(stability(summary))
                    .paragraph("p tests whether an arm changes the answer"
                            + " more often than a repeat does. The levels arm compares the depth question, the others"
                            + " the move. Intervals are 95%, and every p is Holm-adjusted.")
                    .table(accuracy(summary));
        }
        SlotLiking slots = summary.slots();
        if (slots != null) {
            report.paragraph("Choices by slot, on " + count(slots.n()) + " sheets of " + slots.options() + ": "
                    + slots.chosen().stream().map(String::valueOf).collect(Collectors.joining(" "))
                    + ". Against equal shares, p " + pValue(slots.p()) + ".");
        }
        return report.notes(summary.cautions()).verdict(summary.verdict());
    }

    private static Table stability(ProbeSummary summary) {
        Table table = new Table("arm", "n", "same answer", "probability moved", "p", "changes it?").numeric(1, 2, 3, 4);
        summary.probes()
                .forEach((name, arm) -> table.row(
                        name,
                        count(arm.n()),
                        arm.n() == 0 ? UNDEFINED : Numbers.share(arm.sameMove(), arm.sameMoveLow(), arm.sameMoveHigh()),
                        Numbers.estimate(arm.shift(), 3),
                        pValue(arm.p()),
                        effect(arm)));
        return table;
    }

    private static String effect(ArmScore arm) {
        return arm.cannotDiffer() != null ? "cannot differ; not asked" : arm.sensitive() ? "yes" : "not shown";
    }

    private static Table accuracy(ProbeSummary summary) {
        Table table = new Table("accuracy", "n", "at first", "in this arm", "change in points", "p").numericFrom(1);
        summary.probes().forEach((name, arm) -> {
            PairedDifference change = arm.accuracyChange();
            if (change.n() > 0) {
                table.row(
                        name,
                        count(change.n()),
                        percent(arm.accuracyBefore().value()),
                        percent(arm.accuracyAfter().value()),
                        Numbers.points(change.value(), change.low(), change.high()),
                        pValue(arm.accuracyP()));
            }
        });
        return table;
    }
}
