package oneply.store.journal;

import java.util.List;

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

    static void prepare(Database database) {
        database.prepare(VERSION, TABLES);
    }
}
