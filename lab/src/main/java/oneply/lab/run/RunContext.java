package oneply.lab.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import oneply.lab.fault.OneplyException;
import org.jspecify.annotations.Nullable;

/** What an {@link Experiment} works with, from its {@link Started} event to its {@link Ended} event. */
public final class RunContext {
    private final RunLog log;
    private final Limits limits;
    private final StopSignal stop;
    private final Progress progress;
    private final Caller caller;
    private final @Nullable Cluster cluster;
    private int unitsAlone;

    public RunContext(RunLog log, Limits limits, StopSignal stop, Progress progress, RetryPolicy retries) {
        this(log, limits, stop, progress, new Caller(log, limits, stop, retries), null);
    }

    private RunContext(
            RunLog log, Limits limits, StopSignal stop, Progress progress, Caller caller, @Nullable Cluster cluster) {
        this.log = log;
        this.limits = limits;
        this.stop = stop;
        this.progress = progress;
        this.caller = caller;
        this.cluster = cluster;
    }

    /** This context, in which a cluster answers the calls of a {@link ScriptedExperiment}. */
    public RunContext on(Cluster answering) {
        return new RunContext(log, limits, stop, progress, caller, answering);
    }

    /** A context that nobody watches or stops. */
    public static RunContext unattended(RunLog log, Limits limits) {
        return new RunContext(log, limits, new StopSignal(), Progress.NONE, RetryPolicy.DEFAULT);
    }

    /**
     * Has the last units done one at a time, so that {@link Latency} can tell answering from waiting in a queue. The
     * first would be timed on a cold start.
     */
    public RunContext timingAlone(int units) {
        unitsAlone = units;
        return this;
    }

    int unitsAlone() {
        return unitsAlone;
    }

    /** Runs the experiment to its end and commits how it ended. A fault is committed as one, then thrown on. */
    public Outcome execute(Experiment experiment) {
        log.commit(new Started(limits));
        try {
            return end(experiment.conduct(this));
        } catch (Halt halt) {
            return end(halt.outcome());
        } catch (InterruptedException e) {
            Outcome outcome = end(Outcome.BY_HAND);
            Thread.currentThread().interrupt();
            return outcome;
        } catch (RuntimeException fault) {
            String cause = fault instanceof OneplyException ? fault.getMessage() : fault.toString();
            try {
                end(new Outcome(StopReason.FAULT, cause));
            } catch (RuntimeException journalFault) {
                fault.addSuppressed(journalFault);
            }
            throw fault;
        }
    }

    /** The loop of one worker thread. */
    @FunctionalInterface
    public interface Worker {
        void work() throws InterruptedException;
    }

    /**
     * Runs the worker on as many threads as the limits allow, and waits for all of them. One that halts raises the
     * stop signal for the others; one that faults does too, and its fault is thrown here.
     */
    public void inParallel(Worker worker) throws InterruptedException {
        AtomicReference<Throwable> fault = new AtomicReference<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < limits.concurrency(); i++) {
            Thread thread = new Thread(() -> work(worker, fault), "run-worker-" + i);
            thread.setDaemon(true);
            thread.start();
            threads.add(thread);
        }
        try {
            joinAll(threads);
        } catch (InterruptedException e) {
            stop.raise(Outcome.BY_HAND);
            threads.forEach(Thread::interrupt);
            joinAll(threads);
            throw e;
        }
        if (fault.get() instanceof Error error) {
            throw error;
        }
        if (fault.get() instanceof RuntimeException exception) {
            throw exception;
        }
    }

    public RunLog log() {
        return log;
    }

    public Limits limits() {
        return limits;
    }

    public StopSignal stop() {
        return stop;
    }

    public Progress progress() {
        return progress;
    }

    public Caller caller() {
        return caller;
    }

    @Nullable
    Cluster cluster() {
        return cluster;
    }

    private void work(Worker worker, AtomicReference<Throwable> fault) {
        try {
            worker.work();
        } catch (Halt halt) {
            stop.raise(halt.outcome());
        } catch (InterruptedException e) {
            stop.raise(Outcome.BY_HAND);
        } catch (RuntimeException | Error e) {
            fault.compareAndSet(null, e);
            stop.raise(new Outcome(StopReason.FAULT, e.getMessage()));
        }
    }

    private Outcome end(Outcome outcome) {
        log.commit(new Ended(outcome, caller.spend()));
        return outcome;
    }

    private static void joinAll(List<Thread> threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
    }
}
