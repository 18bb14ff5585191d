package oneply.app.runs;

import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Caller;
import oneply.lab.run.Event;
import oneply.lab.run.Experiment;
import oneply.lab.run.Latency;
import oneply.lab.run.Limits;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.RetryPolicy;
import oneply.lab.run.RunContext;
import oneply.lab.run.RunLog;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import oneply.lab.run.StopSignal;
import oneply.store.journal.OwnedRun;
import org.jspecify.annotations.Nullable;

/** A run that this process owns and is about to carry out. */
public final class ActiveRun {
    private static final long STOP_POLL_MS = 100;

    private final OwnedRun log;
    private final RunPlan plan;
    private final Limits limits;
    private final Runnable finishing;
    private final StopSignal stop = new StopSignal();
    private final @Nullable Integer namedConcurrency;
    private @Nullable StopSignal whole;
    private @Nullable Caller caller;

    ActiveRun(OwnedRun log, RunPlan plan, Limits limits, @Nullable Integer namedConcurrency, Runnable finishing) {
        this.namedConcurrency = namedConcurrency;
        this.log = log;
        this.plan = plan;
        this.limits = limits;
        this.finishing = finishing;
    }

    public String id() {
        return log.stored().id();
    }

    public Experiment experiment() {
        return plan.experiment();
    }

    /** Makes it a part of a study: it stops when that does, and its last units are always timed alone. */
    public ActiveRun partOf(StopSignal study) {
        whole = study;
        return this;
    }

    /** Starts nothing new; {@link #execute} returns when the calls in flight are committed. */
    public void stop() {
        stop.raise(Outcome.BY_HAND);
    }

    /** The same, with a cause for the record. */
    public void stop(String cause) {
        stop.raise(new Outcome(StopReason.BY_HAND, cause));
    }

    /**
     * Runs to the end on this thread, then lets go of the run and its models. Call it exactly once.
     *
     * @param watcher hears each event once it is committed, on the worker's thread
     */
    public Outcome execute(Progress progress, Consumer<Event> watcher) {
        return execute(progress, watcher, SharedBudget.UNLIMITED);
    }

    /** The same, paying for each call from a budget that other runs may share. */
    @SuppressWarnings("FutureReturnValueIgnored") // The poll has no result.
    public Outcome execute(Progress progress, Consumer<Event> watcher, SharedBudget budget) {
        ScheduledExecutorService poll = Executors.newSingleThreadScheduledExecutor();
        try (log;
                plan) {
            poll.scheduleWithFixedDelay(this::stopIfRequested, STOP_POLL_MS, STOP_POLL_MS, TimeUnit.MILLISECONDS);
            RunLog watched = new WatchedLog(log, watcher, new Billing(budget, log));
            return new RunContext(watched, limits, stop, progress, RetryPolicy.DEFAULT)
                    .timingAlone(timedAlone() ? Latency.UNITS_ALONE : 0)
                    .execute(context -> conduct(context, budget));
        } finally {
            poll.shutdownNow();
        }
    }

    /** After {@link #execute}: whether its model's server refused a call as it would refuse any other. */
    public boolean turnedAway() {
        return caller != null && caller.turnedAway();
    }

    /** A concurrency that we chose must not make a model look slow. One that the user chose is obeyed throughout. */
    private boolean timedAlone() {
        return whole != null
                || (namedConcurrency == null
                        && plan.models().stream()
                                .anyMatch(model -> model.kind() == ModelDeclaration.Kind.HOSTED
                                        || model.kind() == ModelDeclaration.Kind.LOCAL));
    }

    private Outcome conduct(RunContext context, SharedBudget budget) throws InterruptedException {
        caller = context.caller();
        Outcome outcome = plan.experiment() instanceof Coordinator coordinator
                ? coordinator.conduct(context, budget, namedConcurrency)
                : plan.experiment().conduct(context);
        if (outcome.status() == Status.FINISHED) {
            try {
                finishing.run();
            } catch (RuntimeException ignored) {
                // The work is done and stored. Whoever reads the results meets the same fault, and reports it.
            }
        }
        return outcome;
    }

    private void stopIfRequested() {
        if (log.stopRequested()) {
            stop();
        } else if (whole != null) {
            whole.outcome().ifPresent(stop::raise);
        }
    }

    private record WatchedLog(RunLog log, Consumer<Event> watcher, Billing billing) implements RunLog {
        @Override
        public void commit(Event event) {
            Event paid = billing.pass(event);
            log.commit(paid);
            watcher.accept(paid);
        }

        @Override
        public void stage(Event event) {
            log.stage(event);
        }

        @Override
        public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
            log.replay(types, reader);
        }
    }
}
