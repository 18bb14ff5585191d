package oneply.store.journal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import oneply.lab.run.Ended;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.Ledger;
import oneply.lab.run.Limits;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Spend;
import oneply.lab.run.Started;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/** One run in the journal. Every method reads what is committed now, so it follows a run that another process owns. */
public final class StoredRun implements EventSource {
    private static final int PAGE = 500;
    private static final String EVENTS = "SELECT number, type, body FROM events WHERE run = ? ";

    private final Header header;
    private final Database reader;
    private final DerivedValues derived;
    private final Owners owners;

    /** A row of the {@code runs} table. */
    record Header(long serial, String id, String kind, Instant startedAt, String productVersion, String settings) {}

    StoredRun(Header header, Database reader, DerivedValues derived, Owners owners) {
        this.header = header;
        this.reader = reader;
        this.derived = derived;
        this.owners = owners;
    }

    public String id() {
        return header.id();
    }

    public String kind() {
        return header.kind();
    }

    public <S> S settings(Class<S> type) {
        return EventCodec.read(header.settings(), type);
    }

    public RunRecord record() {
        // In this order: an owner that lets go in between has committed its ending by then.
        boolean owned = lastEnding().isEmpty() && owners.owned(id());
        return lastEnding()
                .map(ended -> record(ended.outcome().status(), ended.outcome(), ended.spend()))
                .orElseGet(() -> record(
                        owned || owners.owned(id()) ? Status.RUNNING : Status.INTERRUPTED,
                        null,
                        derived("spend", Spend.class, () -> Ledger.spendOf(this))));
    }

    /** The limits under which the run was last started. */
    public Limits limits() {
        return unit(Event.WHOLE_RUN).stream()
                .filter(Started.class::isInstance)
                .map(event -> ((Started) event).limits())
                .reduce((earlier, later) -> later)
                .orElse(Limits.NONE);
    }

    /** The number of the newest event, or 0. */
    public long lastNumber() {
        return reader.query("SELECT max(number) FROM events WHERE run = ?", row -> row.getLong(1), serial())
                .get(0);
    }

    /** The next events after this number: a page of them, and none at the end. */
    public List<StoredEvent> eventsAfter(long number) {
        return page(number, "");
    }

    /** All the events of one unit of work, oldest first. */
    public List<Event> unit(long unit) {
        return reader.query(EVENTS + "AND unit = ? ORDER BY number", StoredRun::event, serial(), unit).stream()
                .map(StoredEvent::event)
                .toList();
    }

    @Override
    public void replay(Set<Class<? extends Event>> types, Consumer<Event> consumer) {
        String filter = types.stream()
                .map(EventCodec::nameOf)
                .sorted()
                .collect(Collectors.joining("','", "AND type IN ('", "')"));
        List<StoredEvent> page = page(0, filter);
        while (!page.isEmpty()) {
            page.forEach(stored -> consumer.accept(stored.event()));
            page = page(page.get(page.size() - 1).number(), filter);
        }
    }

    /** A value that is a function of the events, computed again only when they or the program have changed. */
    public <T> T derived(String name, Class<T> type, Supplier<T> compute) {
        return derived.get(serial(), name, lastNumber(), type, compute);
    }

    /** Asks the run's owner, in whatever process, to stop. */
    public void requestStop() {
        owners.requestStop(id());
    }

    long serial() {
        return header.serial();
    }

    private Optional<Ended> lastEnding() {
        return reader.query(EVENTS + "ORDER BY number DESC LIMIT 1", StoredRun::event, serial()).stream()
                .filter(stored -> stored.type().equals(EventCodec.nameOf(Ended.class)))
                .map(stored -> (Ended) stored.event())
                .findFirst();
    }

    private RunRecord record(Status status, @Nullable Outcome outcome, Spend spend) {
        return new RunRecord(
                id(),
                kind(),
                status,
                outcome == null ? null : outcome.reason(),
                outcome == null ? null : outcome.message(),
                header.startedAt(),
                header.productVersion(),
                spend.calls(),
                spend.costUsd(),
                spend.unconfirmedUsd());
    }

    private List<StoredEvent> page(long after, String filter) {
        return reader.query(
                EVENTS + "AND number > ? " + filter + " ORDER BY number LIMIT " + PAGE,
                StoredRun::event,
                serial(),
                after);
    }

    private static StoredEvent event(ResultSet row) throws SQLException {
        return new StoredEvent(row.getLong(1), row.getString(2), row.getString(3));
    }
}
