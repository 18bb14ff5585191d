package oneply.store.journal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.fault.FaultException;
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
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** One run in the journal. Every method reads what is committed now, so it follows a run that another process owns. */
public final class StoredRun implements EventSource {
    private static final int PAGE = 500;
    private static final String LABEL = "label";
    private static final String EVENTS = "SELECT number, type, body FROM events WHERE run = ? ";

    private final Header header;
    private final Database reader;
    private final DerivedValues derived;
    private final GameScoreTable scores;
    private final Owners owners;
    private final @Nullable UnaryOperator<String> censor;
    private final long lastReplayed;

    /** A row of the {@code runs} table. */
    record Header(
            long serial,
            String id,
            String kind,
            Instant startedAt,
            String productVersion,
            String settings,
            @Nullable String deletedAt) {}

    StoredRun(
            Header header,
            Database reader,
            DerivedValues derived,
            GameScoreTable scores,
            Owners owners,
            @Nullable UnaryOperator<String> censor) {
        this(header, reader, derived, scores, owners, censor, Long.MAX_VALUE);
    }

    private StoredRun(
            Header header,
            Database reader,
            DerivedValues derived,
            GameScoreTable scores,
            Owners owners,
            @Nullable UnaryOperator<String> censor,
            long lastReplayed) {
        this.lastReplayed = lastReplayed;
        this.header = header;
        this.reader = reader;
        this.derived = derived;
        this.scores = scores;
        this.owners = owners;
        this.censor = censor;
    }

    /** This run as seen through a function that rewrites each stored JSON text. Nothing that it yields is stored. */
    public StoredRun censored(UnaryOperator<String> rewrite) {
        return new StoredRun(header, reader, derived, scores, owners, rewrite, lastReplayed);
    }

    /** This run with replays that end at this event, so that what is derived from them is as it was then. */
    public StoredRun replayedThrough(long number) {
        return new StoredRun(header, reader, derived, scores, owners, censor, number);
    }

    public String id() {
        return header.id();
    }

    public String kind() {
        return header.kind();
    }

    public Instant startedAt() {
        return header.startedAt();
    }

    /** Present only among {@link Journal#everStarted}. A deleted run has its settings and no events. */
    public Optional<Instant> deletedAt() {
        return Optional.ofNullable(header.deletedAt()).map(Instant::parse);
    }

    /** What was kept of a deleted run beside its settings. */
    public <T> Optional<T> remains(Class<T> type) {
        return derived.remains(serial()).map(json -> EventCodec.read(shown(json), type));
    }

    public Origin origin() {
        return derived.origin(serial());
    }

    public <S> S settings(Class<S> type) {
        try {
            ObjectNode settings = EventCodec.read(shown(header.settings()), ObjectNode.class);
            settings.remove(LABEL);
            return EventCodec.read(settings.toString(), type);
        } catch (FaultException e) {
            throw unreadable("the settings", e);
        }
    }

    /** The user's name for the run. */
    public @Nullable String label() {
        // Most runs have none, and this is asked with every status.
        return header.settings().contains('"' + LABEL + '"')
                ? EventCodec.read(shown(header.settings()), JsonNode.class)
                        .path(LABEL)
                        .textValue()
                : null;
    }

    /** A run's settings as they are stored: those of its kind, and beside them its label if it has one. */
    public static String settingsJson(Object settings, @Nullable String label) {
        return EventCodec.write(
                label == null
                        ? settings
                        : Json.MAPPER.<ObjectNode>valueToTree(settings).put(LABEL, label));
    }

    /** Cheap however long the run is. */
    public Status status() {
        return record(() -> new Spend(0, null, 0)).status();
    }

    public RunRecord record() {
        return record(() -> derived("spend", Spend.class, () -> Ledger.spendOf(this)));
    }

    /** For a caller that keeps its own count of what a run without an ending has spent. */
    public RunRecord record(Supplier<Spend> soFar) {
        // In this order: an owner that lets go in between has committed its ending by then.
        boolean owned = lastEnding().isEmpty() && owners.owned(id());
        return lastEnding()
                .map(ended -> record(ended.outcome().status(), ended.outcome(), ended.spend()))
                .orElseGet(() ->
                        record(owned || owners.owned(id()) ? Status.RUNNING : Status.INTERRUPTED, null, soFar.get()));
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

    /** The number of one unit's newest event, or 0. */
    public long lastNumberOf(long unit) {
        return reader.query(
                        "SELECT max(number) FROM events WHERE run = ? AND unit = ?",
                        row -> row.getLong(1),
                        serial(),
                        unit)
                .get(0);
    }

    /** Oldest first, read a page at a time. */
    public Stream<StoredEvent> allEvents() {
        return Stream.iterate(
                        eventsAfter(0),
                        page -> !page.isEmpty(),
                        page -> eventsAfter(page.get(page.size() - 1).number()))
                .flatMap(List::stream);
    }

    /** The next events after this number: a page of them, and none at the end. */
    public List<StoredEvent> eventsAfter(long number) {
        return eventsBetween(number, number + PAGE, Set.of(), null);
    }

    /**
     * The events past {@code after} and up to {@code through}, which the caller keeps close together.
     *
     * @param types stored names of events; empty for all
     */
    public List<StoredEvent> eventsBetween(long after, long through, Set<String> types, @Nullable Long unit) {
        return events(
                "AND number > ? AND number <= ? AND (?4 IS NULL OR unit = ?4) AND (?5 = '[]' OR type IN (SELECT value FROM json_each(?5))) ORDER BY number",
                serial(),
                after,
                through,
                unit,
                EventCodec.write(types));
    }

    /** The names under which events are stored. */
    public static Set<String> eventTypes() {
        return EventCodec.TYPES.keySet();
    }

    public static Map<String, Class<? extends Event>> eventRecords() {
        return EventCodec.TYPES;
    }

    /** The numbers of the units that have any event, in order. */
    public List<Long> units() {
        return reader.query(
                "SELECT DISTINCT unit FROM events WHERE run = ? AND type NOT IN (?, ?) ORDER BY unit",
                row -> row.getLong(1),
                serial(),
                EventCodec.nameOf(Started.class),
                EventCodec.nameOf(Ended.class));
    }

    /** All the events of one unit of work, oldest first. */
    public List<Event> unit(long unit) {
        return events("AND unit = ? ORDER BY number", serial(), unit).stream()
                .map(this::decoded)
                .toList();
    }

    @Override
    public void replay(Set<Class<? extends Event>> types, Consumer<Event> consumer) {
        var unused = replayAfter(0, types, consumer);
    }

    /** Streams the events of these types past a number, and returns the number from which to go on next time. */
    public long replayAfter(long number, Set<Class<? extends Event>> types, Consumer<Event> consumer) {
        Set<String> names = types.stream().map(EventCodec::nameOf).collect(Collectors.toSet());
        long last = Math.min(lastNumber(), lastReplayed);
        // Pages of numbers, not of matches: a search for a rare type must not keep other readers waiting.
        for (long after = number; after < last && !names.isEmpty(); after += PAGE) {
            eventsBetween(after, Math.min(last, after + PAGE), names, null)
                    .forEach(stored -> consumer.accept(decoded(stored)));
        }
        return last;
    }

    /**
     * A value that is a function of the events, computed again only when they or the program have changed. It must not
     * depend on a closing {@link Ended}, so that an owner can have it ready before it commits that.
     */
    public <T> T derived(String name, Class<T> type, Supplier<T> compute) {
        if (lastReplayed != Long.MAX_VALUE) {
            return compute.get();
        }
        long through = lastEvent()
                .map(last -> isEnding(last) ? last.number() - 1 : last.number())
                .orElse(0L);
        Optional<String> kept = derived.find(serial(), name, through);
        if (kept.isPresent()) {
            return EventCodec.read(shown(kept.get()), type);
        }
        T value = compute.get();
        if (censor != null) {
            // It may hold text from other runs.
            return EventCodec.read(shown(EventCodec.write(value)), type);
        }
        derived.keep(serial(), name, through, value);
        return value;
    }

    /** What an engine said of the run's games afterwards. */
    public StoredGameScores gameScores() {
        return new StoredGameScores(scores, serial(), this::shown);
    }

    /** Asks the run's owner, in whatever process, to stop. */
    public void requestStop() {
        owners.requestStop(id());
    }

    Header header() {
        return header;
    }

    long serial() {
        return header.serial();
    }

    /** Whether the newest event has this number, and is an ending. */
    boolean restsAt(long number) {
        return lastEvent()
                .filter(last -> last.number() == number && isEnding(last))
                .isPresent();
    }

    private Optional<StoredEvent> lastEvent() {
        return events("ORDER BY number DESC LIMIT 1", serial()).stream().findFirst();
    }

    private Optional<Ended> lastEnding() {
        return lastEvent().filter(StoredRun::isEnding).map(stored -> (Ended) decoded(stored));
    }

    private Event decoded(StoredEvent stored) {
        try {
            return stored.event();
        } catch (FaultException e) {
            throw unreadable("event " + stored.number(), e);
        }
    }

    private FaultException unreadable(String part, FaultException cause) {
        return new FaultException("cannot read " + part + " of run " + id() + ": " + cause.getMessage(), cause);
    }

    private static boolean isEnding(StoredEvent stored) {
        return stored.type().equals(EventCodec.nameOf(Ended.class));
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
                spend.unconfirmedUsd(),
                label());
    }

    private static StoredEvent event(ResultSet row) throws SQLException {
        return new StoredEvent(row.getLong(1), row.getString(2), row.getString(3));
    }

    private List<StoredEvent> events(String condition, @Nullable Object... parameters) {
        CancelCheck.pass();
        List<StoredEvent> events = reader.query(EVENTS + condition, StoredRun::event, parameters);
        return censor == null
                ? events
                : events.stream()
                        .map(event -> new StoredEvent(event.number(), event.type(), shown(event.json())))
                        .toList();
    }

    private String shown(String json) {
        return censor == null ? json : censor.apply(json);
    }
}
