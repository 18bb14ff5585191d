package oneply.app.server.live;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.runs.Fold;
import oneply.app.runs.Headline;
import oneply.app.runs.RunView;
import oneply.lab.run.Event;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Spend;
import oneply.lab.run.SpendSoFar;
import oneply.lab.run.Status;
import oneply.store.Json;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * Keeps up with one run for all of its readers. While a long run is going, a reader may get a reading
 * that is a moment old. A run at rest is always read exactly.
 */
final class Follower<S, M> {
    private static final String LISTING = "listing";
    private static final Set<Class<? extends Event>> CALL_EVENTS =
            Stream.concat(SpendSoFar.EVENTS.stream(), Retries.EVENTS.stream()).collect(Collectors.toUnmodifiableSet());

    private final RunView<S, M> view;
    private final StoredRun run;
    private final Feed feed;
    private final ReentrantLock lock = new ReentrantLock();
    private final Throttle readings = new Throttle(9, Duration.ofMillis(250));
    private final Throttle summaries = new Throttle(9, Duration.ofSeconds(10));
    private SpendSoFar spend = new SpendSoFar();
    private Retries retries = new Retries();
    private long spendThrough;
    private @Nullable Fold<M> fold;
    private boolean summaryDue = true;
    private volatile @Nullable Known known;

    /** A reading, and its listing once somebody has asked for that. It is {@code whole} unless its summary lags. */
    private record Known(Reading reading, boolean whole, AtomicReference<Object> listing) {
        Status status() {
            return reading.brief().record().status();
        }
    }

    Follower(RunView<S, M> view) {
        this.view = view;
        this.run = view.events();
        this.feed = new Feed(run);
    }

    RunView<S, M> view() {
        return view;
    }

    Feed feed() {
        return feed;
    }

    Reading read() {
        return current().reading();
    }

    <L> L listing(Class<L> type) {
        Known now = current();
        if (now.listing().get() == null) {
            locked(() -> {
                if (now.listing().get() == null) {
                    now.listing()
                            .set(
                                    now.status() == Status.RUNNING
                                            ? caughtUp().listing().orElseThrow()
                                            : run.derived(
                                                    LISTING,
                                                    type,
                                                    () -> type.cast(
                                                            caughtUp().listing().orElseThrow())));
                }
                return now;
            });
        }
        return type.cast(requireNonNull(now.listing().get()));
    }

    /** Stores the summary and the listing of a run whose events are complete, and returns the summary. */
    M settle() {
        return locked(() -> view.summary(() -> {
            Fold<M> whole = caughtUp();
            whole.listing().ifPresent(listing -> {
                var unused = run.derived(LISTING, Object.class, () -> listing);
            });
            return whole.summary();
        }));
    }

    private Known current() {
        Known last = known;
        if (last != null && serves(last, lock.isLocked())) {
            return last;
        }
        return locked(() -> {
            Known newer = known;
            if (newer == null || !serves(newer, false)) {
                newer = readings.work(this::refresh);
                known = newer;
            }
            return newer;
        });
    }

    private boolean serves(Known last, boolean refreshing) {
        // An ending stands for as long as it is the last event.
        boolean ended = last.reading().brief().record().stopReason() != null;
        if (!ended && last.status() != run.status()) {
            return false;
        }
        return (last.status() == Status.RUNNING && view.kind().mayLag() && (refreshing || readings.resting()))
                || (last.whole() && last.reading().brief().lastEvent() == run.lastNumber());
    }

    private Known refresh() {
        long through = run.lastNumber();
        RunRecord record = run.status() == Status.RUNNING ? run.record(this::spendSoFar) : run.record();
        boolean live = record.status() == Status.RUNNING && view.kind().mayLag();
        M summary = live ? liveSummary() : settle();
        if (!live) {
            fold = null;
            summaryDue = true;
        }
        Headline headline = view.kind().headline(record, view.settings(), summary);
        BriefRun brief = BriefRun.of(
                record,
                view,
                headline,
                fold == null ? OptionalLong.empty() : fold.done(),
                through,
                record.status() == Status.RUNNING ? retries.note(run) : null);
        ObjectNode json = view.json(record, summary);
        Json.MAPPER
                .<ObjectNode>valueToTree(brief)
                .properties()
                .forEach(field -> json.putIfAbsent(field.getKey(), field.getValue()));
        return new Known(new Reading(brief, summary, json), !live || !summaryDue, new AtomicReference<>());
    }

    private M liveSummary() {
        Fold<M> now = caughtUp();
        Known last = known;
        if (last != null && last.status() == Status.RUNNING && (!summaryDue || summaries.resting())) {
            return view.kind().summaryType().cast(last.reading().summary());
        }
        summaryDue = false;
        return summaries.work(now::summary);
    }

    private Spend spendSoFar() {
        try {
            spendThrough = run.replayAfter(spendThrough, CALL_EVENTS, event -> {
                spend.add(event);
                retries.add(event);
            });
        } catch (RuntimeException halfWay) {
            spend = new SpendSoFar();
            retries = new Retries();
            spendThrough = 0;
            throw halfWay;
        }
        return spend.spend();
    }

    private Fold<M> caughtUp() {
        Fold<M> now = fold == null ? view.kind().fold(view.settings(), run) : fold;
        // A fold that fails half way must not take in the same events again.
        fold = null;
        summaryDue |= now.catchUp();
        fold = now;
        return now;
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
