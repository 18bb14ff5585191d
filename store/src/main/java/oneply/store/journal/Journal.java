package oneply.store.journal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.fault.Remedy;
import org.jspecify.annotations.Nullable;

/** All the runs in one data folder. */
public final class Journal implements AutoCloseable {
    public static final int FORMAT_VERSION = Schema.VERSION;

    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

    private final Database writer;
    private final Database reader;
    private final DerivedValues derived;
    private final GameScoreTable scores;
    private final Owners owners;
    private final Clock clock;
    private final String productVersion;

    /**
     * Opens the journal, creating it if there is none.
     *
     * @param build changes whenever the program does, so that no summary outlives the code that computed it
     */
    public Journal(Path home, Clock clock, String productVersion, String build) {
        Path file = home.resolve("journal.db");
        this.writer = new Database(file, "journal");
        try {
            Schema.prepare(writer);
            this.owners = new Owners(home.resolve("owners"));
            this.reader = new Database(file, "journal");
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
        this.derived = new DerivedValues(reader, writer, build);
        this.scores = new GameScoreTable(reader, writer);
        this.clock = clock;
        this.productVersion = productVersion;
    }

    /** Adds a run with its frozen settings. It is owned before anybody else can see it. */
    public OwnedRun create(String kind, Object settings) {
        return create(kind, settings, null);
    }

    /** The same, with the user's name for it. */
    public OwnedRun create(String kind, Object settings, @Nullable String label) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        String id;
        do {
            id = ID_TIME.format(now) + "-"
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt(), 4);
        } while (!select("id = ?", id).isEmpty() || !owners.claim(id));
        try {
            writer.update(
                    "INSERT INTO runs (id, kind, started_at, product_version, settings) VALUES (?, ?, ?, ?, ?)",
                    id,
                    kind,
                    now.toString(),
                    productVersion,
                    StoredRun.settingsJson(settings, label));
            return new OwnedRun(find(id), writer, owners);
        } catch (RuntimeException e) {
            owners.release(id);
            throw e;
        }
    }

    /**
     * Copies a run from another journal, whole or not at all, under its own id. A deleted run of that id gives way.
     *
     * @return false, with nothing changed, if a run has that id
     */
    public boolean adopt(StoredRun run) {
        AtomicBoolean adopted = new AtomicBoolean();
        writer.inTransaction(() -> {
            if (!writer.query("SELECT 1 FROM runs WHERE id = ? AND deleted_at IS NULL", row -> true, run.id())
                    .isEmpty()) {
                return;
            }
            writer.update("DELETE FROM derived WHERE run IN (SELECT serial FROM runs WHERE id = ?)", run.id());
            writer.update("DELETE FROM runs WHERE id = ?", run.id());
            long serial = JournalCopy.insert(
                    writer,
                    run.id(),
                    run.kind(),
                    run.startedAt(),
                    run.header().productVersion(),
                    run.header().settings(),
                    run.allEvents().iterator());
            derived.keepOrigin(serial, Origin.IMPORTED);
            adopted.set(true);
        });
        return adopted.get();
    }

    /** Adds to a run's {@link Origin} the models that it is about to call. */
    public void noteIdentities(OwnedRun run, Set<String> identities) {
        if (!identities.isEmpty()) {
            derived.keepOrigin(run.stored().serial(), run.stored().origin().with(identities));
        }
    }

    /** Takes a run over, unless a live process owns it. */
    public OwnedRun claim(StoredRun run) {
        return claim(run, null);
    }

    /** The same, and gives it this label unless that is null. */
    public OwnedRun claim(StoredRun run, @Nullable String label) {
        if (!owners.claim(run.id())) {
            throw new NotReadyException(
                    "run " + run.id() + " is running.",
                    new Remedy(
                            "Wait for it, or stop it with: oneply runs stop " + run.id(), "Wait for it, or stop it."));
        }
        try {
            if (label != null) {
                writer.update(
                        "UPDATE runs SET settings = ? WHERE serial = ?",
                        StoredRun.settingsJson(EventCodec.read(run.header().settings(), ObjectNode.class), label),
                        run.serial());
            }
            // It may have been deleted since it was found.
            return new OwnedRun(find(run.id()), writer, owners);
        } catch (RuntimeException e) {
            owners.release(run.id());
            throw e;
        }
    }

    /** The run with this id, or the newest for {@code last}. */
    public StoredRun find(String id) {
        boolean last = id.equals("last");
        List<StoredRun> found = last
                ? select("deleted_at IS NULL ORDER BY serial DESC LIMIT 1")
                : select("deleted_at IS NULL AND id = ?", id);
        if (found.isEmpty()) {
            throw last
                    ? new NotFoundException(
                            "there is no run yet.",
                            new Remedy(
                                    "Start one, for example with: oneply bench --model one-ply",
                                    "Start one on the first screen."))
                    : new NotFoundException(
                            "there is no run " + id + ".",
                            new Remedy("List the runs with: oneply runs list", "It may have been deleted."));
        }
        return found.get(0);
    }

    /** Newest first. */
    public List<StoredRun> list() {
        return select("deleted_at IS NULL ORDER BY serial DESC");
    }

    /**
     * A line of text for each run, newest first. That of a run at rest is kept, and {@code write} is not asked for it
     * again until the run or the program changes.
     */
    public List<String> lines(Function<StoredRun, String> write) {
        List<String> lines = new ArrayList<>();
        List<DerivedValues.Line> fresh = new ArrayList<>();
        for (DerivedValues.Line line : derived.lines()) {
            String text = line.text();
            if (text == null) {
                StoredRun run = select("serial = ?", line.run()).get(0);
                text = write.apply(run);
                if (run.restsAt(line.through())) {
                    fresh.add(new DerivedValues.Line(line.run(), line.through(), text));
                }
            }
            lines.add(text);
        }
        derived.keepLines(fresh);
        return lines;
    }

    /** Has one run's line ready for {@link #lines}, if the run is at rest. */
    public void keepLine(StoredRun run, Function<StoredRun, String> write) {
        long through = run.lastNumber();
        String text = write.apply(run);
        if (run.restsAt(through)) {
            derived.keepLines(List.of(new DerivedValues.Line(run.serial(), through, text)));
        }
    }

    /** Every run of this kind that was ever started, the deleted ones too. Oldest first. */
    public List<StoredRun> everStarted(String kind) {
        return select("kind = ? ORDER BY serial", kind);
    }

    /** Removes a run's events. Its settings and the fact that it was started remain, so that no attempt can be hidden. */
    public void delete(StoredRun run) {
        delete(run, Optional.empty());
    }

    /** The same, keeping a small value that {@link StoredRun#remains} gives back. */
    public void delete(StoredRun run, Optional<?> remains) {
        try (OwnedRun owned = claim(run)) {
            long serial = owned.stored().serial();
            writer.inTransaction(() -> {
                writer.update("DELETE FROM events WHERE run = ?", serial);
                writer.update("DELETE FROM derived WHERE run = ?", serial);
                remains.ifPresent(value -> derived.keepRemains(serial, value));
                scores.delete(serial);
                writer.update(
                        "UPDATE runs SET deleted_at = ? WHERE serial = ?",
                        clock.instant().toString(),
                        serial);
            });
        }
    }

    @Override
    public void close() {
        reader.close();
        writer.close();
    }

    private List<StoredRun> select(String condition, Object... parameters) {
        return reader.query(
                "SELECT serial, id, kind, started_at, product_version, settings, deleted_at FROM runs WHERE "
                        + condition,
                row -> new StoredRun(
                        new StoredRun.Header(
                                row.getLong(1),
                                row.getString(2),
                                row.getString(3),
                                Instant.parse(row.getString(4)),
                                row.getString(5),
                                row.getString(6),
                                row.getString(7)),
                        reader,
                        derived,
                        scores,
                        owners,
                        null),
                parameters);
    }
}
