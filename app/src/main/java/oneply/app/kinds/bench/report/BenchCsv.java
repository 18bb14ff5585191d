package oneply.app.kinds.bench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.TreeMap;
import oneply.app.report.CsvRows;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.run.EventSource;
import org.jspecify.annotations.Nullable;

/** A benchmark as a row per scored position, in the run's own order whatever its concurrency. */
public final class BenchCsv {
    private final BenchSettings settings;
    private final CsvRows rows;
    private final CsvRows.Source source;
    // Rows that were answered out of turn.
    private final TreeMap<Long, List<@Nullable Object>> waiting = new TreeMap<>();
    private long next;

    private BenchCsv(BenchSettings settings, CsvRows.Source source, Writer out) throws IOException {
        this.source = source;
        this.settings = settings;
        this.rows = new CsvRows(out, TrialRow.HEADERS);
    }

    public static void write(BenchSettings settings, EventSource events, CsvRows.Source source, Writer out)
            throws IOException {
        BenchCsv csv = new BenchCsv(settings, source, out);
        try {
            Trials.read(events, csv::add);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (List<@Nullable Object> row : csv.waiting.values()) {
            csv.rows.write(row, source);
        }
    }

    private void add(Trial trial) {
        waiting.put(trial.position().unit(), TrialRow.cells(trial, settings));
        try {
            for (List<@Nullable Object> row = waiting.remove(next); row != null; row = waiting.remove(++next)) {
                rows.write(row, source);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
