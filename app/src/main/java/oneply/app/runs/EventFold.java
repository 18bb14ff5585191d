package oneply.app.runs;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import oneply.lab.run.Event;
import oneply.store.journal.StoredRun;

/** Hands each of a run's events of some types to a reader, once. The suppliers say what the reader then holds. */
public final class EventFold<M> implements Fold<M> {
    private final StoredRun run;
    private final Set<Class<? extends Event>> types;
    private final Consumer<Event> reader;
    private final Supplier<M> summary;
    private final Supplier<Record> listing;
    private final IntSupplier done;
    private long through;

    public EventFold(
            StoredRun run,
            Set<Class<? extends Event>> types,
            Consumer<Event> reader,
            Supplier<M> summary,
            Supplier<Record> listing,
            IntSupplier done) {
        this.run = run;
        this.types = types;
        this.reader = reader;
        this.summary = summary;
        this.listing = listing;
        this.done = done;
    }

    @Override
    public boolean catchUp() {
        long before = through;
        through = run.replayAfter(through, types, reader);
        return through > before;
    }

    @Override
    public M summary() {
        return summary.get();
    }

    @Override
    public Optional<Record> listing() {
        return Optional.of(listing.get());
    }

    @Override
    public OptionalLong done() {
        return OptionalLong.of(done.getAsInt());
    }
}
