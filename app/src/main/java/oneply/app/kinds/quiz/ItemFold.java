package oneply.app.kinds.quiz;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import oneply.app.runs.Fold;
import oneply.lab.task.Responses;
import oneply.store.journal.StoredRun;

/** Keeps up with a run of labelled items, reading each event once. */
public final class ItemFold<M> implements Fold<M> {
    private final StoredRun run;
    private final Function<Responses, M> summary;
    private final Function<Responses, Record> listing;
    private final Responses responses = new Responses();
    private long through;

    public ItemFold(StoredRun run, Function<Responses, M> summary, Function<Responses, Record> listing) {
        this.run = run;
        this.summary = summary;
        this.listing = listing;
    }

    @Override
    public boolean catchUp() {
        long before = through;
        through = run.replayAfter(through, Responses.EVENTS, responses);
        return through > before;
    }

    @Override
    public M summary() {
        return summary.apply(responses);
    }

    @Override
    public Optional<Record> listing() {
        return Optional.of(listing.apply(responses));
    }

    @Override
    public OptionalLong done() {
        return OptionalLong.of(responses.answered().size());
    }
}
