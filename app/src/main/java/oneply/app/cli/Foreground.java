package oneply.app.cli;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import oneply.app.Laboratory;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.RunView;
import oneply.lab.run.Event;
import oneply.lab.run.Outcome;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;

/** Carries out a run in the terminal: progress, Ctrl-C, the result, and how to go on. */
public final class Foreground {
    // Calls in flight are paid for, so they get this long to arrive.
    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final Duration REPORTING = Duration.ofSeconds(20);

    private Foreground() {}

    /** Returns the exit status. */
    public static int execute(Laboratory lab, ActiveRun run, Terminal terminal) {
        return execute(lab, run, terminal, id -> {
            RunView<?, ?> view = lab.runs().show(id);
            terminal.result(view, view::text);
        });
    }

    /** The same, for a caller that prints the result itself, given the run's id. */
    public static int execute(Laboratory lab, ActiveRun run, Terminal terminal, Consumer<String> report) {
        Thread owner = Thread.currentThread();
        CountDownLatch reported = new CountDownLatch(1);
        CountDownLatch ended = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopCleanly(run, owner, ended, reported)));
        try {
            terminal.note("Run " + run.id());
            Outcome outcome;
            try (ProgressMeter progress = terminal.progress("Progress")) {
                outcome = run.execute(progress, watcher(lab.runs().show(run.id()), terminal));
            } catch (RuntimeException fault) {
                terminal.note("Everything up to the fault is kept. Resume with: oneply runs resume " + run.id());
                throw fault;
            } finally {
                ended.countDown();
            }
            report.accept(run.id());
            advise(run.id(), outcome, terminal);
            return outcome.status() == Status.FAILED ? ExitStatus.FAILED : ExitStatus.DONE;
        } finally {
            reported.countDown();
        }
    }

    private static <S> Consumer<Event> watcher(RunView<S, ?> run, Terminal terminal) {
        return run.kind()
                .watcher(
                        run.settings(),
                        terminal.json() ? text -> {} : terminal::print,
                        warning -> terminal.note("Warning: " + warning));
    }

    private static void advise(String id, Outcome outcome, Terminal terminal) {
        if (outcome.status() == Status.FINISHED) {
            return;
        }
        String flag = switch (outcome.reason()) {
            case MAX_CALLS -> " --max-calls N";
            case MAX_COST -> " --max-cost USD";
            default -> "";
        };
        String cause = outcome.message() == null ? "." : ": " + outcome.message();
        terminal.note((outcome.status() == Status.FAILED ? "oneply: the run failed" : "The run stopped") + cause);
        if (outcome.reason() != StopReason.EXCLUSION) {
            String when = outcome.reason() == StopReason.VERSION_CHANGED
                    ? "Once the first version is served again, resume"
                    : "Resume";
            terminal.note("Every answer so far is kept. " + when + " with: oneply runs resume " + id + flag);
        }
    }

    private static void stopCleanly(ActiveRun run, Thread owner, CountDownLatch ended, CountDownLatch reported) {
        try {
            run.stop();
            if (!ended.await(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
                owner.interrupt();
            }
            var unused = reported.await(REPORTING.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
