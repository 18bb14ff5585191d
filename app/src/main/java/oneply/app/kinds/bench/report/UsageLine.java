package oneply.app.kinds.bench.report;

import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.score.Usage;
import oneply.store.journal.StoredRun;

/** The time and the tokens that one unit of a run takes, in words. */
public final class UsageLine {
    private UsageLine() {}

    /** Empty if none was timed. */
    public static String of(String unit, Usage usage, ModelDeclaration model, StoredRun run) {
        return usage.latencyP50Ms() == null
                ? ""
                : "A " + unit + " takes " + Numbers.millis(usage.latencyP50Ms()) + " at the median and "
                        + Numbers.millis(usage.latencyP95Ms()) + " at the 95th percentile"
                        + (usage.meanInputTokens() == null
                                ? "."
                                : ", with " + Numbers.fixed(usage.meanInputTokens(), 0) + " input tokens on average.")
                        + " " + RunLines.latency(unit, model, run);
    }
}
