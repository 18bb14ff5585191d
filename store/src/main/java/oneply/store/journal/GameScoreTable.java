package oneply.store.journal;

import java.util.List;
import java.util.Optional;
import oneply.lab.fault.FaultException;

/**
 * An engine's scores of stored games, a row for each game. They are no events, since a run is over when it is graded.
 * The table is made with its first row, so that a journal without grades stays as it was.
 */
record GameScoreTable(Database reader, Database writer) {
    static final int VERSION = 1;

    private static final String TABLE = """
            CREATE TABLE IF NOT EXISTS game_scores (
              revision INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL, unit INTEGER NOT NULL,
              format INTEGER NOT NULL, body TEXT NOT NULL, UNIQUE (run, unit)
            ) STRICT""";

    private record Row(int format, String body) {}

    List<Long> units(long run) {
        return exists()
                ? reader.query("SELECT unit FROM game_scores WHERE run = ? ORDER BY unit", row -> row.getLong(1), run)
                : List.of();
    }

    /** Grows whenever one of the run's rows is written. It is 0 if there is none. */
    long revision(long run) {
        return exists()
                ? reader.query("SELECT max(revision) FROM game_scores WHERE run = ?", row -> row.getLong(1), run)
                        .get(0)
                : 0;
    }

    Optional<String> find(long run, long unit) {
        if (!exists()) {
            return Optional.empty();
        }
        return reader
                .query(
                        "SELECT format, body FROM game_scores WHERE run = ? AND unit = ?",
                        row -> new Row(row.getInt(1), row.getString(2)),
                        run,
                        unit)
                .stream()
                .findFirst()
                .map(row -> {
                    if (row.format() > VERSION) {
                        throw new FaultException("a game's grades are in format " + row.format()
                                + ", and this oneply reads up to " + VERSION + ". Upgrade to read this run.");
                    }
                    return row.body();
                });
    }

    /** Keeps nothing for a run that was deleted while it was being graded. */
    void keep(long run, long unit, String json) {
        writer.update(TABLE);
        writer.update(
                "INSERT OR REPLACE INTO game_scores SELECT NULL, serial, ?, ?, ? FROM runs WHERE serial = ? AND deleted_at IS NULL",
                unit,
                VERSION,
                json,
                run);
    }

    void delete(long run) {
        if (exists()) {
            writer.update("DELETE FROM game_scores WHERE run = ?", run);
        }
    }

    private boolean exists() {
        return !reader.query("SELECT 1 FROM sqlite_master WHERE name = 'game_scores'", row -> true)
                .isEmpty();
    }
}
