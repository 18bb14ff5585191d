package oneply.store.journal;

import java.util.List;
import java.util.Optional;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/** A cache of what is folded from a run's events. Only its origin, and what remains of a deleted run, cannot be computed again. */
final class DerivedValues {
    /** The name holds the version of the format, since no build replaces it. */
    private static final String REMAINS = "remains-1";

    private static final String ORIGIN = "origin-1";
    private static final String LINE = "line";
    private static final String KEEP = "INSERT OR REPLACE INTO derived VALUES (?, ?, ?, ?, ?)";

    private final Database reader;
    private final Database writer;
    private final String build;

    /** A run's line in a list, as of its event {@code through}. The text is null if none is kept. */
    record Line(long run, long through, @Nullable String text) {}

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

    /** For each run that is not deleted, newest first. */
    List<Line> lines() {
        return reader.query("""
                SELECT serial, newest, body
                FROM (SELECT serial, (SELECT max(number) FROM events WHERE run = serial) AS newest
                      FROM runs WHERE deleted_at IS NULL)
                LEFT JOIN derived ON run = serial AND name = ? AND through = newest AND build = ?
                ORDER BY serial DESC""", row -> new Line(row.getLong(1), row.getLong(2), row.getString(3)), LINE, build);
    }

    void keepLines(List<Line> lines) {
        try {
            if (!lines.isEmpty()) {
                writer.inTransaction(() -> lines.forEach(
                        line -> writer.update(KEEP, line.run(), LINE, line.through(), build, line.text())));
            }
        } catch (FaultException ignored) {
            // As in keep.
        }
    }

    Origin origin(long run) {
        return lasting(run, ORIGIN)
                .map(json -> EventCodec.read(json, Origin.class))
                .orElse(Origin.UNKNOWN);
    }

    void keepOrigin(long run, Origin origin) {
        writer.update(KEEP, run, ORIGIN, 0, build, EventCodec.write(origin));
    }

    Optional<String> remains(long run) {
        return lasting(run, REMAINS);
    }

    private Optional<String> lasting(long run, String name) {
        return reader
                .query("SELECT body FROM derived WHERE run = ? AND name = ?", row -> row.getString(1), run, name)
                .stream()
                .findFirst();
    }

    void keepRemains(long run, Object value) {
        keep(run, REMAINS, 0, value);
    }

    void keep(long run, String name, long through, Object value) {
        try {
            writer.update(KEEP, run, name, through, build, EventCodec.write(value));
        } catch (FaultException ignored) {
            // A full disk must not keep anybody from reading results.
        }
    }
}
