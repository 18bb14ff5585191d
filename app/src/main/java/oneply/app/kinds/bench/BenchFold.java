package oneply.app.kinds.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import oneply.app.runs.Fold;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trials;
import oneply.lab.run.Answered;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Scorecard;
import oneply.store.journal.StoredRun;

/** A benchmark's scores and the index of its positions, from one pass over the journal. */
final class BenchFold implements Fold<BenchSummary> {
    private final StoredRun run;
    private final Scorecard scorecard;
    private final List<PositionIndex.Entry> entries = new ArrayList<>();
    private final Trials trials;
    private long through;

    BenchFold(StoredRun run, BenchSettings settings) {
        this.run = run;
        this.scorecard = new Scorecard(settings);
        this.trials = new Trials(trial -> {
            scorecard.add(trial);
            entries.add(PositionIndex.Entry.of(trial));
        });
    }

    @Override
    public boolean catchUp() {
        int before = entries.size();
        through = run.replayAfter(through, Set.of(Posed.class, Answered.class), trials);
        return entries.size() > before;
    }

    @Override
    public BenchSummary summary() {
        return scorecard.summary();
    }

    @Override
    public Optional<Record> listing() {
        entries.sort(PositionIndex.Entry.CONFIDENT_MISTAKES_FIRST);
        return Optional.of(new PositionIndex(List.copyOf(entries)));
    }

    @Override
    public OptionalLong done() {
        return OptionalLong.of(entries.size());
    }
}
