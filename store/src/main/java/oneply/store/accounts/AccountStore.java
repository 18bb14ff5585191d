package oneply.store.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import oneply.lab.hash.Sha256;
import oneply.store.journal.Database;
import org.jspecify.annotations.Nullable;

/** The accounts of one data folder. Nothing is cached, so a change by another process holds from the next request. */
public final class AccountStore implements AutoCloseable {
    private static final int VERSION = 1;
    private static final double NANOS = 1e9;
    private static final String MEMBERS = "SELECT name, cap_nanos, spent_nanos, created_at FROM members ";
    private static final List<String> TABLES =
            List.of("""
            CREATE TABLE members (
              name TEXT PRIMARY KEY COLLATE NOCASE,
              password_hash TEXT NOT NULL,
              cap_nanos INTEGER,
              spent_nanos INTEGER NOT NULL DEFAULT 0,
              created_at TEXT NOT NULL
            ) STRICT""", """
            CREATE TABLE sign_ins (
              token_hash TEXT PRIMARY KEY,
              member TEXT NOT NULL COLLATE NOCASE,
              expires_ms INTEGER NOT NULL
            ) STRICT""", "CREATE TABLE starters (run TEXT PRIMARY KEY, member TEXT NOT NULL) STRICT");

    private final Database database;

    public AccountStore(Path home) {
        Path file = home.resolve("accounts.db");
        createForOwnerOnly(file);
        database = new Database(file, "list of accounts");
        try {
            database.prepare(VERSION, TABLES);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** False if the name is taken, in any case of its letters. */
    public boolean add(String name, String passwordHash, @Nullable Double capUsd, Instant now) {
        return changes(
                "INSERT OR IGNORE INTO members (name, password_hash, cap_nanos, created_at) VALUES (?, ?, ?, ?)",
                name,
                passwordHash,
                nanos(capUsd),
                now.toString());
    }

    /** Ends its sign-ins too. */
    public void remove(String name) {
        database.inTransaction(() -> {
            endSignIns(name);
            database.update("DELETE FROM members WHERE name = ?", name);
        });
    }

    /** Ends its sign-ins too. */
    public void setPasswordHash(String name, String passwordHash) {
        database.inTransaction(() -> {
            endSignIns(name);
            database.update("UPDATE members SET password_hash = ? WHERE name = ?", passwordHash, name);
        });
    }

    public void setCap(String name, @Nullable Double capUsd) {
        database.update("UPDATE members SET cap_nanos = ? WHERE name = ?", nanos(capUsd), name);
    }

    public List<Member> list() {
        return members("ORDER BY name");
    }

    public Optional<Member> find(String name) {
        return members("WHERE name = ?", name).stream().findFirst();
    }

    public Optional<String> passwordHash(String name) {
        return text("SELECT password_hash FROM members WHERE name = ?", name);
    }

    /** False if the account has gone or has another password since that hash was checked. */
    public boolean signIn(String name, String passwordHash, String token, Instant now, Instant expiry) {
        database.update("DELETE FROM sign_ins WHERE expires_ms <= ?", now.toEpochMilli());
        return changes(
                "INSERT INTO sign_ins SELECT ?, name, ? FROM members WHERE name = ? AND password_hash = ?",
                hash(token),
                expiry.toEpochMilli(),
                name,
                passwordHash);
    }

    public Optional<String> signedIn(String token, Instant now) {
        return text(
                "SELECT member FROM sign_ins WHERE token_hash = ? AND expires_ms > ?", hash(token), now.toEpochMilli());
    }

    public void signOut(String token) {
        database.update("DELETE FROM sign_ins WHERE token_hash = ?", hash(token));
    }

    /** Adds to a member's spending in one step, unless that would pass the cap or the account has gone. */
    public boolean spendWithinCap(String name, double usd) {
        return changes(
                "UPDATE members SET spent_nanos = spent_nanos + ?1 WHERE name = ?2 AND (cap_nanos IS NULL OR spent_nanos + ?1 <= cap_nanos)",
                nanos(usd),
                name);
    }

    /** Corrects a member's spending by what a bill showed, whatever the cap. */
    public void adjustSpending(String name, double usd) {
        database.update("UPDATE members SET spent_nanos = max(0, spent_nanos + ?) WHERE name = ?", nanos(usd), name);
    }

    public void recordStarter(String run, String name) {
        database.update("INSERT INTO starters VALUES (?, ?)", run, name);
    }

    public Optional<String> starter(String run) {
        return text("SELECT member FROM starters WHERE run = ?", run);
    }

    @Override
    public void close() {
        database.close();
    }

    private void endSignIns(String name) {
        database.update("DELETE FROM sign_ins WHERE member = ?", name);
    }

    private boolean changes(String sql, @Nullable Object... parameters) {
        return !database.query(sql + " RETURNING 1", row -> row.getInt(1), parameters)
                .isEmpty();
    }

    private Optional<String> text(String sql, Object... parameters) {
        return database.query(sql, row -> row.getString(1), parameters).stream().findFirst();
    }

    private List<Member> members(String condition, Object... parameters) {
        return database.query(
                MEMBERS + condition,
                row -> new Member(
                        row.getString(1),
                        row.getObject(2) == null ? null : row.getLong(2) / NANOS,
                        row.getLong(3) / NANOS,
                        Instant.parse(row.getString(4))),
                parameters);
    }

    private static @Nullable Long nanos(@Nullable Double usd) {
        return usd == null ? null : Math.round(usd * NANOS);
    }

    /** A copy of this file signs nobody in. */
    private static String hash(String token) {
        return Sha256.of(token.getBytes(UTF_8));
    }

    private static void createForOwnerOnly(Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } catch (IOException | UnsupportedOperationException ignored) {
            // It exists, or the system has no such permissions. If it cannot be made at all, opening it says why.
        }
    }
}
