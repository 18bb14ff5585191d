package oneply.app.server.live;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.runs.Findings;
import oneply.app.runs.Runs;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Status;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** What is found or written from whole runs. Each goes through one queue, and is kept until one of its runs changes. */
public final class CachedFindings implements AutoCloseable {
    private static final int MOST_RUNS = 12;

    private final Runs runs;
    private final Findings findings;
    private final CostlyReads queue =
            new CostlyReads(new CostlyReads.Room(1, 7), new CostlyReads.Room(2, 30), 512L << 20);

    /** A run as far as it has got. */
    private record Extent(String id, Status status, long lastEvent, long gameScores) {}

    private record Key(Class<?> type, List<Extent> extents, Object question) {
        List<String> ids() {
            return extents.stream().map(Extent::id).toList();
        }
    }

    /** Writes a file from runs, given their exact ids. It leaves the stream open. */
    @FunctionalInterface
    public interface FileWriter {
        void write(List<String> ids, OutputStream out) throws IOException;
    }

    public CachedFindings(Runs runs) {
        this.runs = runs;
        this.findings = new Findings(runs);
    }

    public Record compare(List<String> ids, Requester who) throws InterruptedException {
        if (ids.size() > MOST_RUNS) {
            throw new BadInputException("the server compares " + MOST_RUNS + " runs at most, not " + ids.size()
                    + ". For more, use `oneply compare`.");
        }
        return get(ids, "comparison", who, exact -> findings.compare(exact).value());
    }

    public Record recalibrate(String id, @Nullable Long through, CalibrationTerms terms, Requester who)
            throws InterruptedException {
        return get(
                List.of(id),
                Arrays.asList(terms, through),
                who,
                exact -> findings.calibrate(exact.get(0), through, new CalibrateRequest(terms, null, false))
                        .value());
    }

    /**
     * Any other finding.
     *
     * @param question a value that tells it from every other finding in the same runs
     * @param find takes the runs' exact ids
     */
    public Record get(List<String> ids, Object question, Requester who, Function<List<String>, Record> find)
            throws InterruptedException {
        Key key = key(Record.class, ids, question);
        return (Record) queue.get(key, who, () -> find.apply(key.ids()));
    }

    /** The same for a file, which the caller closes. Visitors and members never share one, since it is not censored later. */
    public Spool file(List<String> ids, Object question, Requester who, FileWriter writer) throws InterruptedException {
        Key key = key(Spool.class, ids, List.of(question, who.visitor()));
        Spool file;
        do {
            file = (Spool) queue.get(key, who, () -> Spool.of(out -> writer.write(key.ids(), out)));
        } while (!file.hold());
        return file;
    }

    @Override
    public void close() {
        queue.close();
    }

    private Key key(Class<?> type, List<String> ids, Object question) {
        return new Key(type, ids.stream().map(this::extent).toList(), question);
    }

    private Extent extent(String id) {
        StoredRun run = runs.show(id).events();
        return new Extent(
                run.id(), run.status(), run.lastNumber(), run.gameScores().revision());
    }
}
