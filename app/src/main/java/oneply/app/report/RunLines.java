package oneply.app.report;

import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Latency;
import oneply.lab.run.RunRecord;
import oneply.lab.run.StopReason;
import oneply.lab.words.Phrases;
import oneply.store.Json;
import oneply.store.journal.StoredRun;

/** What a report says about any run, whatever its kind. */
public final class RunLines {
    private RunLines() {}

    /** Such as {@code stopped (max-calls)}, with the run's own message if it has one. */
    public static String status(RunRecord record) {
        StopReason reason = record.stopReason();
        return Json.label(record.status())
                + (reason == null || reason == StopReason.COMPLETED ? "" : " (" + Json.label(reason) + ")")
                + (record.message() == null ? "" : ": " + record.message());
    }

    /** Its id, status and spending as one sentence. */
    public static String sentence(RunRecord record) {
        return "Run " + record.id() + ", " + status(record).replaceFirst("\\.$", "") + "; " + spend(record) + ".";
    }

    /** Names the concurrency behind a run's latencies, and what a unit, such as a position, took without a queue. */
    public static String latency(String unit, ModelDeclaration model, StoredRun run) {
        if (model.kind() == ModelDeclaration.Kind.RECORDED) {
            return "";
        } else if (model.kind() == ModelDeclaration.Kind.BASELINE) {
            return "Timed at a concurrency of " + run.limits().concurrency() + ".";
        }
        Latency latency = run.derived("latency", Latency.class, () -> Latency.of(run));
        String timed = "Timed at a concurrency of " + latency.concurrency();
        if (latency.sharedMs() == null) {
            return timed + ".";
        }
        return timed + ", which counts any wait for other calls. "
                + (latency.aloneMs() == null
                        ? "For the model's own speed, run with --concurrency 1."
                        : "Asked alone, a " + unit + " takes " + Numbers.millis(latency.aloneMs()) + " (median of "
                                + latency.alone() + ").");
    }

    /** Calls and cost. */
    public static String spend(RunRecord record) {
        return Phrases.counted(record.calls(), "call") + ", "
                + (record.costUsd() == null ? "cost unknown" : Numbers.dollars(record.costUsd()))
                + (record.unconfirmedUsd() > 0
                        ? ", and up to " + Numbers.dollars(record.unconfirmedUsd()) + " for calls without a known bill"
                        : "");
    }
}
