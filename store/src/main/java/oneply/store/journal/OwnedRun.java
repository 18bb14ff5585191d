package oneply.store.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import oneply.lab.run.Event;
import oneply.lab.run.RunLog;

/** A run that this process alone may write to, until it is closed. */
public final class OwnedRun implements RunLog, AutoCloseable {
    private final StoredRun run;
    private final Database writer;
    private final Owners owners;
    private final List<Encoded> staged = new ArrayList<>();
    private long committed;

    private record Encoded(String type, long unit, String json) {
        static Encoded of(Event event) {
            return new Encoded(EventCodec.nameOf(event.getClass()), event.unit(), EventCodec.write(event));
        }
    }

    OwnedRun(StoredRun run, Database writer, Owners owners) {
        this.run = run;
        this.writer = writer;
        this.owners = owners;
        this.committed = run.lastNumber();
    }

    public StoredRun stored() {
        return run;
    }

    /** Whether somebody, in this process or another, has asked the run to stop. */
    public boolean stopRequested() {
        return owners.stopRequested(run.id());
    }

    @Override
    public void commit(Event event) {
        Encoded last = Encoded.of(event);
        synchronized (staged) {
            writer.inTransaction(() -> {
                for (int i = 0; i < staged.size(); i++) {
                    insert(committed + 1 + i, staged.get(i));
                }
                insert(committed + 1 + staged.size(), last);
            });
            committed += staged.size() + 1;
            staged.clear();
        }
    }

    @Override
    public void stage(Event event) {
        Encoded encoded = Encoded.of(event);
        synchronized (staged) {
            staged.add(encoded);
        }
    }

    @Override
    public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
        run.replay(types, reader);
    }

    @Override
    public void close() {
        owners.release(run.id());
    }

    private void insert(long number, Encoded event) {
        writer.update(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                run.serial(),
                number,
                event.type(),
                event.unit(),
                event.json());
    }
}
