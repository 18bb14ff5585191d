package oneply.app.server.background;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import oneply.app.server.access.RefusedException;
import oneply.download.RecordFile;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.fault.OneplyException;
import oneply.lab.run.Progress;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Downloads, checks and imports. A card has one job at a time, and keeps its last failure until a job succeeds. */
public final class Jobs implements AutoCloseable {
    private static final int MOST_RUNNING = 8;
    private static final int MOST_KEPT = 200;
    private static final long CANCEL_PATIENCE_MS = 5000;

    private final RecordFile<Failure> failures;
    private final Clock clock;
    private final Consumer<Throwable> faults;
    private final Deque<Entry> entries = new ArrayDeque<>();

    /** {@code at} is in ISO 8601. */
    public record Failure(String action, String message, String at) {}

    /** What came of a job. A check that ran and found a {@code fault} has failed, and still has its value. */
    record Result(@Nullable Object value, @Nullable String fault) {}

    @FunctionalInterface
    interface Work {
        Result run(Progress progress) throws InterruptedException;
    }

    private final class Entry {
        private final String card;
        private final Thread thread;
        private final AtomicReference<Job> job;
        private volatile boolean cancelled;

        Entry(String card, Job first, Work work) {
            this.card = card;
            this.job = new AtomicReference<>(first);
            this.thread = new Thread(() -> job.set(recorded(card, attempt(work))), "job-" + first.id());
            thread.setDaemon(true);
        }

        Job now() {
            return requireNonNull(job.get());
        }

        private Job attempt(Work work) {
            try {
                Result result = work.run((done, total) ->
                        job.updateAndGet(old -> old.status() == Job.State.RUNNING ? old.at(done, total) : old));
                return now().ended(
                                result.fault() == null ? Job.State.DONE : Job.State.FAILED,
                                result.fault(),
                                result.value());
            } catch (InterruptedException | RuntimeException | Error e) {
                if (cancelled) {
                    return now().ended(Job.State.CANCELLED, null, null);
                }
                if (e instanceof OneplyException ours) {
                    return now().ended(Job.State.FAILED, ours.onScreen(), null);
                } else if (e instanceof ChessInputException) {
                    return now().ended(Job.State.FAILED, e.getMessage(), null);
                }
                faults.accept(e);
                return now().ended(Job.State.FAILED, "unexpected fault: " + e, null);
            }
        }
    }

    public Jobs(Path home, Clock clock, Consumer<Throwable> faults) {
        this.failures = new RecordFile<>(home.resolve("failures.json"), Failure.class);
        this.clock = clock;
        this.faults = faults;
    }

    public Job show(String id) {
        return entry(id).now();
    }

    /** The imports that are running, newest first. They have no card until they end. */
    public List<Job> imports() {
        return running().stream()
                .map(Entry::now)
                .filter(job -> job.action() == Job.Action.IMPORT)
                .toList();
    }

    public Job cancel(String id) throws InterruptedException {
        Entry entry = entry(id);
        entry.cancelled = true;
        entry.thread.interrupt();
        entry.thread.join(CANCEL_PATIENCE_MS);
        return entry.now();
    }

    @Override
    public void close() {
        try {
            for (Entry entry : running()) {
                var unused = cancel(entry.now().id());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** {@code shelf} tells a model from an engine or a set of the same name. */
    synchronized Job start(String shelf, String name, Job.Action action, Work work) {
        requireIdle(shelf, name);
        if (running().size() >= MOST_RUNNING) {
            throw new RefusedException(
                    RefusedException.Reason.TOO_MANY,
                    MOST_RUNNING + " jobs are running, which is the limit. Wait for one to end.");
        }
        Job job = new Job(UUID.randomUUID().toString(), action, name, Job.State.RUNNING, 0, null, null, null);
        Entry entry = new Entry(shelf + "/" + name, job, work);
        if (entries.size() >= MOST_KEPT) {
            entries.stream()
                    .filter(old -> old.now().status() != Job.State.RUNNING)
                    .reduce((newer, older) -> older)
                    .ifPresent(entries::remove);
        }
        entries.addFirst(entry);
        entry.thread.start();
        return job;
    }

    void requireIdle(String shelf, String name) {
        Job last = latest(shelf + "/" + name);
        if (last != null && last.status() == Job.State.RUNNING) {
            throw new NotReadyException(
                    name + " is busy: wait for its " + Json.label(last.action()) + " to end, or cancel that.");
        }
    }

    Activity activity(String shelf, String name) {
        // The job first: one that has ended has written its failure.
        return new Activity(latest(shelf + "/" + name), failures.read().get(shelf + "/" + name));
    }

    void forgetFailure(String shelf, String name) throws InterruptedException {
        forget(shelf + "/" + name);
    }

    private void forget(String card) throws InterruptedException {
        if (failures.read().containsKey(card)) {
            failures.update(all -> all.remove(card));
        }
    }

    private Job recorded(String card, Job job) {
        String error = job.error();
        try {
            if (job.status() == Job.State.DONE) {
                forget(card);
            } else if (error != null) {
                String now = clock.instant().truncatedTo(ChronoUnit.SECONDS).toString();
                failures.update(all -> all.put(card, new Failure(Json.label(job.action()), error, now)));
            }
        } catch (InterruptedException | RuntimeException e) {
            // The job itself still tells how it ended.
            faults.accept(e);
        }
        return job;
    }

    private synchronized @Nullable Job latest(String card) {
        return entries.stream()
                .filter(entry -> entry.card.equals(card))
                .findFirst()
                .map(Entry::now)
                .orElse(null);
    }

    private synchronized List<Entry> running() {
        return entries.stream()
                .filter(entry -> entry.now().status() == Job.State.RUNNING)
                .toList();
    }

    private synchronized Entry entry(String id) {
        return entries.stream()
                .filter(entry -> entry.now().id().equals(id))
                .findFirst()
                .orElseThrow(
                        () -> new NotFoundException("there is no such job. Jobs are forgotten when the server stops."));
    }
}
