package oneply.app.findings;

import java.util.Arrays;
import java.util.List;
import oneply.app.kinds.bench.CalibrateRequest;
import oneply.app.kinds.bench.Calibrations;
import oneply.app.kinds.bench.Comparisons;
import oneply.app.runs.Runs;
import oneply.app.server.access.Identity;
import oneply.lab.calibrate.Recalibration;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Disagreement;
import oneply.lab.fault.BadInputException;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Each finding reads whole runs, so the latest are kept until one of their runs grows. Nothing here writes. */
public final class Findings {
    private static final int MOST_RUNS = 12;

    private final Runs runs;
    private final Comparisons comparisons;
    private final Calibrations calibrations;
    private final VisitorCache work = new VisitorCache(64, 8);

    /** A run as far as it has got. */
    private record Extent(String id, long lastEvent) {}

    public Findings(Runs runs, Comparisons comparisons, Calibrations calibrations) {
        this.runs = runs;
        this.comparisons = comparisons;
        this.calibrations = calibrations;
    }

    public Comparison compare(List<String> ids, Identity who) {
        if (ids.size() > MOST_RUNS) {
            throw new BadInputException("the server compares " + MOST_RUNS + " runs at most, not " + ids.size()
                    + ". For more, use: oneply compare");
        }
        List<Extent> extents = ids.stream().map(this::extent).toList();
        return work.get(
                extents,
                Comparison.class,
                who.visitor(),
                () -> comparisons.compare(extents.stream().map(Extent::id).toList()));
    }

    public Disagreement.Page disagreements(
            String first, String second, @Nullable String group, int offset, int limit, Identity who) {
        Extent one = extent(first);
        Extent other = extent(second);
        return work.get(
                Arrays.asList(one, other, group, offset, limit),
                Disagreement.Page.class,
                who.visitor(),
                () -> comparisons.disagreements(one.id(), other.id(), group, offset, limit));
    }

    /** Null terms take their defaults. */
    public Recalibration recalibrate(
            String id, @Nullable Double alpha, @Nullable Double risk, @Nullable Long seed, Identity who) {
        Extent run = extent(id);
        CalibrateRequest request = new CalibrateRequest(run.id(), alpha, risk, seed, null, false);
        return work.get(
                List.of(run, request), Recalibration.class, who.visitor(), () -> calibrations.calibrate(request));
    }

    private Extent extent(String id) {
        StoredRun run = runs.show(id).events();
        return new Extent(run.id(), run.lastNumber());
    }
}
