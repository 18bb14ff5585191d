package oneply.store.journal;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;

/** Builds a journal from runs that were recorded elsewhere, under their own ids and times. */
public final class JournalCopy implements AutoCloseable {
    private final Database database;
    private long serial;

    /** {@code home} is a data folder that has no journal yet. */
    public JournalCopy(Path home) {
        database = new Database(home.resolve("journal.db"), "journal");
        try {
            Schema.prepare(database);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** {@code settings} is JSON. Each event is decoded on the way, so a damaged one is refused here. */
    public void add(
            String id, String kind, Instant startedAt, String version, String settings, Iterator<StoredEvent> events) {
        long run = ++serial;
        database.inTransaction(() -> {
            database.update(
                    "INSERT INTO runs (serial, id, kind, started_at, product_version, settings) VALUES (?, ?, ?, ?, ?, ?)",
                    run,
                    id,
                    kind,
                    startedAt.toString(),
                    version,
                    settings);
            events.forEachRemaining(event -> database.update(
                    "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                    run,
                    event.number(),
                    event.type(),
                    event.event().unit(),
                    event.json()));
        });
    }

    @Override
    public void close() {
        database.close();
    }
}
