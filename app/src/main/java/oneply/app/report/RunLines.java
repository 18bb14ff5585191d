package oneply.app.report;

import oneply.lab.run.RunRecord;
import oneply.lab.run.StopReason;
import oneply.store.Json;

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

    /** Calls and cost. */
    public static String spend(RunRecord record) {
        return Numbers.count(record.calls())
                + (record.calls() == 1 ? " call, " : " calls, ")
                + (record.costUsd() == null ? "cost unknown" : Numbers.dollars(record.costUsd()))
                + (record.unconfirmedUsd() > 0
                        ? ", and up to " + Numbers.dollars(record.unconfirmedUsd()) + " for calls without a known bill"
                        : "");
    }
}
