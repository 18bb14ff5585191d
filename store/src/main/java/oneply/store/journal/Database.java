package oneply.store.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One SQLite connection, used by one thread at a time, whose faults come out as our own. */
public final class Database implements AutoCloseable {
    private static final int BUSY_TIMEOUT_MS = 30_000;

    private final Path file;
    private final String purpose;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** Reads the current row. */
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** {@code purpose} is what messages call the file, such as "journal". */
    public Database(Path file, String purpose) {
        this.file = file;
        this.purpose = purpose;
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_TIMEOUT_MS);
        // In WAL mode this survives a killed process; a power cut may lose the last commits, but not the file.
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (IOException e) {
            throw new FaultException(
                    "cannot create the data folder " + file.getParent()
                            + ". Set ONEPLY_HOME to a folder that you can write to.",
                    e);
        } catch (SQLException e) {
            throw fault(e);
        }
    }

    /** Creates the tables in a new file, and refuses a newer format before anything is written. */
    public void prepare(int version, List<String> tables) {
        int found = version();
        if (found > version) {
            throw new FaultException(
                    "the " + purpose + " " + file + " is in format " + found + ", and this oneply reads up to "
                            + version + ". It is untouched: upgrade oneply, or set ONEPLY_HOME to another folder.");
        }
        if (found == 0) {
            var unused = query("PRAGMA journal_mode = WAL", row -> row.getString(1));
            inTransaction(() -> {
                // Another process may have got here first.
                if (version() == 0) {
                    tables.forEach(this::update);
                    update("PRAGMA user_version = " + version);
                }
            });
        }
    }

    public synchronized <T> List<T> query(String sql, Row<T> reader, @Nullable Object... parameters) {
        try (ResultSet rows = bound(sql, parameters).executeQuery()) {
            List<T> values = new ArrayList<>();
            while (rows.next()) {
                values.add(reader.read(rows));
            }
            return values;
        } catch (SQLException e) {
            statements.remove(sql);
            throw fault(e);
        }
    }

    public synchronized void update(String sql, @Nullable Object... parameters) {
        try {
            bound(sql, parameters).executeUpdate();
        } catch (SQLException e) {
            // The driver finalises a statement that fails.
            statements.remove(sql);
            throw fault(e);
        }
    }

    public synchronized void inTransaction(Runnable work) {
        update("BEGIN IMMEDIATE");
        try {
            work.run();
            update("COMMIT");
        } catch (RuntimeException e) {
            try {
                update("ROLLBACK");
            } catch (FaultException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw fault(e);
        }
    }

    private int version() {
        return query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }

    private PreparedStatement bound(String sql, @Nullable Object[] parameters) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    private FaultException fault(SQLException e) {
        String cause = switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xFF)) {
            case SQLITE_FULL -> "the disk is full. Free some space; all that was committed is safe.";
            case SQLITE_IOERR -> "the disk refused a read or a write, and may be full. All that was committed is safe.";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
                "it or its folder is not writable. Allow writing, or set ONEPLY_HOME to another folder.";
            case SQLITE_NOTADB, SQLITE_CORRUPT ->
                "it is damaged, or is not a " + purpose + ". Restore it, or move it away to start a new one.";
            case SQLITE_BUSY, SQLITE_LOCKED -> "another program keeps it locked. Close that and try again.";
            default -> e.getMessage();
        };
        return new FaultException("cannot use the " + purpose + " " + file + ": " + cause, e);
    }
}
