package oneply.app.kinds.grade;

import java.util.Optional;
import java.util.OptionalLong;
import oneply.app.runs.Fold;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPositions;
import oneply.store.journal.StoredRun;

/** Keeps up with a run of grading, reading each event once. */
final class GradeFold implements Fold<GradeSummary> {
    private final StoredRun run;
    private final GradeSettings settings;
    private final GradedPositions positions = new GradedPositions();
    private long through;

    GradeFold(StoredRun run, GradeSettings settings) {
        this.run = run;
        this.settings = settings;
    }

    @Override
    public boolean catchUp() {
        long before = through;
        through = run.replayAfter(through, GradedPositions.EVENTS, positions);
        return through > before;
    }

    @Override
    public GradeSummary summary() {
        return GradeSummary.of(settings, positions);
    }

    @Override
    public Optional<Record> listing() {
        return Optional.of(GradeBrowser.Listing.of(positions.answered()));
    }

    @Override
    public OptionalLong done() {
        return OptionalLong.of(positions.done());
    }
}
