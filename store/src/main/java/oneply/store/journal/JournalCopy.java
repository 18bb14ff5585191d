package oneply.store.journal;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;
import oneply.lab.review.GameScores;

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
        database.inTransaction(() -> serial = insert(database, id, kind, startedAt, version, settings, events));
    }

    /** Adds a run of another journal as it is stored there, under this id. */
    public void add(String id, StoredRun run) {
        add(
                id,
                run.kind(),
                run.startedAt(),
                run.header().productVersion(),
                run.header().settings(),
                run.allEvents().iterator());
    }

    /** Within the caller's transaction. Returns the run's serial number. */
    static long insert(
            Database database,
            String id,
            String kind,
            Instant startedAt,
            String version,
            String settings,
            Iterator<StoredEvent> events) {
        database.update(
                "INSERT INTO runs (id, kind, started_at, product_version, settings) VALUES (?, ?, ?, ?, ?)",
                id,
                kind,
                startedAt.toString(),
                version,
                settings);
        long run = database.query("SELECT serial FROM runs WHERE id = ?", row -> row.getLong(1), id)
                .get(0);
        events.forEachRemaining(event -> database.update(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                run,
                event.number(),
                event.type(),
                event.event().unit(),
                event.json()));
        return run;
    }

    /** Adds a game's scores to the run that was added last. */
    public void addScores(long unit, GameScores scores) {
        new GameScoreTable(database, database).keep(serial, unit, EventCodec.write(scores));
    }

    @Override
    public void close() {
        database.close();
    }
}
