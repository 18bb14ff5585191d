package oneply.app.server.live;

import java.util.List;
import java.util.function.Function;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.runs.Findings;
import oneply.app.runs.Runs;
import oneply.app.server.access.Identity;
import oneply.lab.fault.BadInputException;
import oneply.store.journal.StoredRun;

/** Each finding reads whole runs, so the latest are kept until one of their runs grows. Nothing here writes. */
public final class CachedFindings {
    private static final int MOST_RUNS = 12;

    private final Runs runs;
    private final Findings findings;
    private final VisitorCache work = new VisitorCache(64, 8);

    /** A run as far as it has got. */
    private record Extent(String id, long lastEvent) {}

    public CachedFindings(Runs runs) {
        this.runs = runs;
        this.findings = new Findings(runs);
    }

    public Record compare(List<String> ids, Identity who) {
        if (ids.size() > MOST_RUNS) {
            throw new BadInputException("the server compares " + MOST_RUNS + " runs at most, not " + ids.size()
                    + ". For more, use: oneply compare");
        }
        return get(ids, "comparison", who, exact -> findings.compare(exact).value());
    }

    public Record recalibrate(String id, CalibrationTerms terms, Identity who) {
        return get(
                List.of(id),
                terms,
                who,
                exact -> findings.calibrate(exact.get(0), new CalibrateRequest(terms, null, false))
                        .value());
    }

    /**
     * Any other finding.
     *
     * @param question a value that tells it from every other finding in the same runs
     * @param find takes the runs' exact ids
     */
    public Record get(List<String> ids, Object question, Identity who, Function<List<String>, Record> find) {
        List<Extent> extents = ids.stream().map(this::extent).toList();
        return work.get(
                List.of(extents, question),
                Record.class,
                who.visitor(),
                () -> find.apply(extents.stream().map(Extent::id).toList()));
    }

    private Extent extent(String id) {
        StoredRun run = runs.show(id).events();
        return new Extent(run.id(), run.lastNumber());
    }
}
