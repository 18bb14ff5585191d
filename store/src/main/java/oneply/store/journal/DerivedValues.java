package oneply.store.journal;

import java.util.List;
import java.util.function.Supplier;
import oneply.lab.fault.FaultException;

/** A cache of what is folded from a run's events. It holds nothing that cannot be computed again. */
final class DerivedValues {
    private final Database reader;
    private final Database writer;
    private final String build;

    DerivedValues(Database reader, Database writer, String build) {
        this.reader = reader;
        this.writer = writer;
        this.build = build;
    }

    <T> T get(long run, String name, long through, Class<T> type, Supplier<T> compute) {
        List<String> cached = reader.query(
                "SELECT body FROM derived WHERE run = ? AND name = ? AND through = ? AND build = ?",
                row -> row.getString(1),
                run,
                name,
                through,
                build);
        if (!cached.isEmpty()) {
            return EventCodec.read(cached.get(0), type);
        }
        T value = compute.get();
        try {
            writer.update(
                    "INSERT OR REPLACE INTO derived VALUES (?, ?, ?, ?, ?)",
                    run,
                    name,
                    through,
                    build,
                    EventCodec.write(value));
        } catch (FaultException ignored) {
            // A full disk must not keep anybody from reading results.
        }
        return value;
    }
}
