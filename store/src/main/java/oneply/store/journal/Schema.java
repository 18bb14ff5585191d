package oneply.store.journal;

import java.nio.file.Path;
import java.util.List;
import oneply.lab.fault.FaultException;

/** The journal's tables. SQLite's {@code user_version} holds the version of the format. */
final class Schema {
    static final int VERSION = 1;

    private static final List<String> TABLES =
            List.of("""
            CREATE TABLE runs (
              serial INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,
              started_at TEXT NOT NULL, product_version TEXT NOT NULL, settings TEXT NOT NULL, deleted_at TEXT
            ) STRICT""", """
            CREATE TABLE events (
              run INTEGER NOT NULL, number INTEGER NOT NULL, type TEXT NOT NULL, unit INTEGER NOT NULL,
              body TEXT NOT NULL, UNIQUE (run, number)
            ) STRICT""", "CREATE INDEX events_by_unit ON events (run, unit, number)", """
            CREATE TABLE derived (
              run INTEGER NOT NULL, name TEXT NOT NULL, through INTEGER NOT NULL, build TEXT NOT NULL,
              body TEXT NOT NULL, PRIMARY KEY (run, name)
            ) STRICT""");

    private Schema() {}

    /** Creates the tables in a new file, and refuses a newer format before anything is written. */
    static void prepare(Database database, Path file) {
        int found = version(database);
        if (found > VERSION) {
            throw new FaultException("the journal " + file + " is in format " + found + ", and this oneply reads up to "
                    + VERSION + ". It is untouched: upgrade oneply, or set ONEPLY_HOME to another folder.");
        }
        if (found == 0) {
            database.query("PRAGMA journal_mode = WAL", row -> row.getString(1));
            database.inTransaction(() -> {
                // Another process may have got here first.
                if (version(database) == 0) {
                    TABLES.forEach(database::update);
                    database.update("PRAGMA user_version = " + VERSION);
                }
            });
        }
    }

    private static int version(Database database) {
        return database.query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }
}
