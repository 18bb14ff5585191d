package oneply.app.report.bench;

import oneply.lab.bench.BenchSettings;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;

/** A benchmark's result as the terminal shows it. */
public final class BenchText {
    private BenchText() {}

    public static String render(RunRecord record, BenchSettings settings, BenchSummary summary) {
        return summary.toString();
    }
}
