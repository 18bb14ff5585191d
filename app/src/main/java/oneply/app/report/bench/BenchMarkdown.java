package oneply.app.report.bench;

import java.io.IOException;
import java.io.Writer;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.lab.score.BenchSummary;

/** A benchmark as a report. */
public final class BenchMarkdown {
    private BenchMarkdown() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static void write(
            RunRecord record, BenchSettings settings, BenchSummary summary, EventSource events, Writer out)
            throws IOException {
        throw new IOException("there is no Markdown export");
    }
}
