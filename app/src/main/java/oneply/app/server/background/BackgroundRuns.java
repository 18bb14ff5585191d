package oneply.app.server.background;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.runs.SharedBudget;
import oneply.app.runs.Steering;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Identity;
import oneply.app.server.access.RefusedException;
import oneply.app.server.live.BriefRun;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Estimate;
import oneply.lab.run.Experiment;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/** The runs that this process carries out for callers who do not wait for them. */
public final class BackgroundRuns implements AutoCloseable {
    public static final int MOST_ACTIVE = 16;

    // Calls in flight are paid for, so they get this long to arrive.
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final Runs runs;

    private final Accounts accounts;
    private final Consumer<Throwable> faults;
    private final Map<String, RunThread> active = new ConcurrentHashMap<>();
    private final Semaphore places = new Semaphore(MOST_ACTIVE);
    private boolean closed;

    /** {@code faults} hears what ends a run unexpectedly, which its record also says. */
    public BackgroundRuns(Runs runs, Accounts accounts, Consumer<Throwable> faults) {
        this.runs = runs;

        this.accounts = accounts;
        this.faults = faults;
    }

    /** Returns the new run's id. */
    public <R extends Record> String start(
            RunKind<R, ?, ?> kind,
            R request,
            @Nullable String label,
            PaceRequest pace,
            LimitsRequest limits,
            Identity who)
            throws InterruptedException {
        Steering<R, ?> steering = kind.steering().orElse(null);
        RemoteControl control = pace.control();
        Supplier<RunPlan> planner = () -> steering == null ? kind.plan(request) : steering.plan(request, control);
        String id = launch(
                () -> runs.start(named(planner).labelled(label), plan -> admitted(plan, limits, null, who)),
                steering == null ? null : control,
                false,
                who);
        accounts.recordStarter(id, who);
        return id;
    }

    /** Whoever resumes a run pays for the rest of it. */
    public void resume(String id, PaceRequest pace, LimitsRequest limits, Identity who) throws InterruptedException {
        resume(atRest(id), pace.control(), limits, who);
    }

    /** A run of this process hears of it at once, and that of another process soon after. */
    public void stop(String id) {
        String exact = runs.show(id).events().id();
        RunThread thread = active.get(exact);
        runs.stop(exact);
        if (thread != null) {
            thread.stop();
        }
    }

    public void delete(String id) throws InterruptedException {
        runs.delete(atRest(id).events().id());
    }

    /** Null unless this process is playing that game. */
    public RemoteControl.@Nullable State pace(String id) {
        return control(id).map(RemoteControl::state).orElse(null);
    }

    /** Null unless this process is doing work for that run that comes before its first unit. */
    public BriefRun.@Nullable Advance preparing(String exactId) {
        RunThread thread = active.get(exactId);
        return thread == null ? null : thread.preparation();
    }

    public RemoteControl.State setPace(String id, RemoteControl.@Nullable Action action, @Nullable Integer delayMs) {
        String exact = runs.show(id).events().id();
        return control(exact)
                .orElseThrow(() -> new NotReadyException("run " + exact + " is not a game that this server is playing"))
                .set(action, delayMs);
    }

    /** A dry run, which refuses what the run itself would. */
    public static <R extends Record> Estimate preview(RunKind<R, ?, ?> kind, R request, LimitsRequest limits)
            throws InterruptedException {
        try {
            Steering<R, ?> steering = kind.steering().orElse(null);
            Estimate estimate = steering == null ? kind.estimate(request) : steering.estimate(request);
            limits.requireFitting(estimate);
            return estimate;
        } catch (NotFoundException absent) {
            throw notReady(absent);
        }
    }

    /** Stops every run so that it can be resumed, and starts no more. */
    @Override
    public void close() {
        List<RunThread> going;
        synchronized (this) {
            closed = true;
            going = List.copyOf(active.values());
        }
        going.forEach(run -> run.stop("The server was stopped."));
        try {
            for (int round = 0; round < 2; round++) {
                long deadline = System.nanoTime() + GRACE.toNanos();
                for (RunThread run : going) {
                    if (!run.endsBy(deadline)) {
                        run.interrupt();
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Empty unless this process is carrying out that run. */
    public Optional<Experiment> experiment(String exactId) {
        return Optional.ofNullable(active.get(exactId)).map(RunThread::experiment);
    }

    public void requireStarter(String exactId, Identity who) {
        if (!accounts.startedBy(exactId, who)) {
            throw new RefusedException(
                    RefusedException.Reason.FORBIDDEN, "Only the person who started this game can play it.");
        }
    }

    private Optional<RemoteControl> control(String exactId) {
        return Optional.ofNullable(active.get(exactId)).map(RunThread::control);
    }

    private <S> void resume(RunView<S, ?> run, RemoteControl control, LimitsRequest limits, Identity who)
            throws InterruptedException {
        Steering<?, S> steering = run.kind().steering().orElse(null);
        if (steering != null && steering.hasPerson(run.settings())) {
            requireStarter(run.id(), who);
        }
        Supplier<RunPlan> planner =
                () -> steering == null ? run.continuation() : steering.continuation(run.settings(), control);
        Double earlierMost = run.events().limits().maxCost();
        var unused = launch(
                () -> runs.resume(run.id(), stored -> named(planner), plan -> admitted(plan, limits, earlierMost, who)),
                steering == null ? null : control,
                true,
                who);
    }

    private String launch(Supplier<ActiveRun> owner, @Nullable RemoteControl control, boolean resumed, Identity who)
            throws InterruptedException {
        SharedBudget budget = accounts.allowance(who).budget();
        if (!places.tryAcquire()) {
            throw new RefusedException(
                    RefusedException.Reason.TOO_MANY,
                    MOST_ACTIVE + " runs are active, which is the limit. Stop one, or wait for it to end.");
        }
        ActiveRun run;
        try {
            run = owner.get();
        } catch (RuntimeException | Error e) {
            places.release();
            throw e;
        }
        RunThread thread = new RunThread(run, control, resumed, budget, faults, ended -> {
            places.release();
            active.remove(run.id(), ended);
        });
        synchronized (this) {
            if (closed) {
                thread.stop("The server was stopped.");
            }
            active.put(run.id(), thread);
            thread.start();
        }
        thread.awaitBeginning();
        return run.id();
    }

    /** A run under a cap always has a cost limit of its own, since that makes it wary of bills beyond the forecast. */
    private LimitsRequest admitted(RunPlan plan, LimitsRequest limits, @Nullable Double earlierMost, Identity who) {
        Double cap = accounts.allowance(who).admit(plan.models());
        return cap == null || limits.maxCost() != null || earlierMost != null
                ? limits
                : new LimitsRequest(limits.concurrency(), limits.maxCalls(), cap);
    }

    /** A run that has committed its ending still needs a moment to let go of its engines and its lock. */
    private RunView<?, ?> atRest(String id) throws InterruptedException {
        RunView<?, ?> run = runs.show(id);
        RunThread thread = active.get(run.events().id());
        if (run.events().status() == Status.RUNNING) {
            throw new NotReadyException("run " + run.events().id() + " is running. Stop it first.");
        }
        if (thread != null) {
            var unused = thread.endsBy(System.nanoTime() + GRACE.toNanos());
        }
        return run;
    }

    private static RunPlan named(Supplier<RunPlan> planner) {
        try {
            return planner.get();
        } catch (NotFoundException absent) {
            throw notReady(absent);
        }
    }

    /** A model or set that a sound request names, and that is absent, stands in its way like one that is not ready. */
    private static NotReadyException notReady(NotFoundException absent) {
        return new NotReadyException(absent.onScreen());
    }
}
