package oneply.app.report.bench;

import java.io.IOException;
import java.io.Writer;
import oneply.lab.bench.BenchSettings;
import oneply.lab.run.EventSource;

/** A benchmark as a row per position. */
public final class BenchCsv {
    private BenchCsv() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static void write(BenchSettings settings, EventSource events, Writer out) throws IOException {
        throw new IOException("there is no CSV export");
    }
}
