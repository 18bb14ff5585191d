package oneply.app.server.background;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.SharedBudget;
import oneply.app.server.live.BriefRun;
import oneply.lab.run.Event;
import oneply.lab.run.Experiment;
import oneply.lab.run.Progress;
import oneply.lab.run.Started;
import org.jspecify.annotations.Nullable;

/** One run on a thread of its own. */
final class RunThread implements Progress {
    private final ActiveRun run;
    private final @Nullable RemoteControl control;
    private final boolean newGame;
    private final Thread thread;
    private final CountDownLatch begun = new CountDownLatch(1);
    private volatile BriefRun.@Nullable Advance preparing;

    /** {@code over} is told once the run has let go of everything. */
    RunThread(
            ActiveRun run,
            @Nullable RemoteControl control,
            boolean resumed,
            SharedBudget budget,
            Consumer<Throwable> faults,
            Consumer<RunThread> over) {
        this.run = run;
        this.control = control;
        this.newGame = control != null && !resumed;
        this.thread = new Thread(() -> execute(budget, faults, over), "run-" + run.id());
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Returns once the journal shows that it has started, and for a game that the players have sat down. */
    void awaitBeginning() throws InterruptedException {
        begun.await();
    }

    @Nullable
    RemoteControl control() {
        return control;
    }

    @Override
    public void update(long done, long total) {
        preparing = null;
    }

    @Override
    public void preparing(long done, long total) {
        preparing = new BriefRun.Advance(done, (int) total);
    }

    BriefRun.@Nullable Advance preparation() {
        return preparing;
    }

    Experiment experiment() {
        return run.experiment();
    }

    void stop() {
        run.stop();
    }

    void stop(String cause) {
        run.stop(cause);
    }

    /** Whether it ended by the deadline, which is in {@link System#nanoTime}. */
    boolean endsBy(long deadline) throws InterruptedException {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        return !thread.isAlive();
    }

    void interrupt() {
        thread.interrupt();
    }

    private void execute(SharedBudget budget, Consumer<Throwable> faults, Consumer<RunThread> over) {
        try {
            var unused = run.execute(this, this::hear, budget);
        } catch (RuntimeException e) {
            faults.accept(e);
        } finally {
            begun.countDown();
            over.accept(this);
        }
    }

    private void hear(Event event) {
        if (!newGame || !(event instanceof Started)) {
            begun.countDown();
        }
    }
}
