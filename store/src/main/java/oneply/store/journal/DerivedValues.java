package oneply.store.journal;

import java.util.Optional;
import oneply.lab.fault.FaultException;

/** A cache of what is folded from a run's events. Only what remains of a deleted run cannot be computed again. */
final class DerivedValues {
    /** The name holds the version of the format, since no build replaces it. */
    private static final String REMAINS = "remains-1";

    private final Database reader;
    private final Database writer;
    private final String build;

    DerivedValues(Database reader, Database writer, String build) {
        this.reader = reader;
        this.writer = writer;
        this.build = build;
    }

    /** The value as JSON, if this build has computed it from these events. */
    Optional<String> find(long run, String name, long through) {
        return reader
                .query(
                        "SELECT body FROM derived WHERE run = ? AND name = ? AND through = ? AND build = ?",
                        row -> row.getString(1),
                        run,
                        name,
                        through,
                        build)
                .stream()
                .findFirst();
    }

    Optional<String> remains(long run) {
        return reader
                .query("SELECT body FROM derived WHERE run = ? AND name = ?", row -> row.getString(1), run, REMAINS)
                .stream()
                .findFirst();
    }

    void keepRemains(long run, Object value) {
        keep(run, REMAINS, 0, value);
    }

    void keep(long run, String name, long through, Object value) {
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
    }
}
