package oneply.lab.run;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import oneply.lab.fault.FaultException;
import oneply.lab.run.ScriptedExperiment.Script;

/** Keeps a cluster supplied with the pending units of an experiment, and commits each task's answers as they come. */
final class ClusterLoop {
    /** Long enough to repay the sending of a task, and short enough that a stop or a crash loses little. */
    private static final double TASK_MS = 2000;

    private static final int MOST_UNITS_IN_A_TASK = 256;
    private static final long MOST_CHARACTERS_IN_A_TASK = 1_000_000;
    private static final Duration STOP_CHECK = Duration.ofMillis(50);

    /** Ctrl-C reaches the cluster's own process too, which may end before this one has raised its signal. */
    private static final Duration STOP_LAG = Duration.ofMillis(500);

    private final ScriptedExperiment experiment;
    private final RunContext context;
    private final Cluster cluster;
    private final Map<Long, List<Part>> sent = new HashMap<>();
    /** Not read back from the log, which does not yet show a unit that has only staged events. */
    private final Set<Integer> committed = new HashSet<>();

    private long tasks;
    private long callsSent;
    private int unitsInATask = 1;
    private int done;

    /** A unit within a task. It is not {@code whole} if the call limit cut it short. */
    private record Part(int unit, Script script, boolean whole) {}

    ClusterLoop(ScriptedExperiment experiment, RunContext context, Cluster cluster) {
        this.experiment = experiment;
        this.context = context;
        this.cluster = cluster;
    }

    Outcome conduct() throws InterruptedException {
        // A request that does not fit is no call, so a round that the limit cut short may leave some for another.
        do {
            Queue<Unit> pending = new ArrayDeque<>(experiment.pending(context.log()));
            pending.removeIf(unit -> committed.contains(unit.number()));
            done = experiment.units() - pending.size();
            context.progress().update(done, experiment.units());
            for (supply(pending); !sent.isEmpty(); supply(pending)) {
                poll().ifPresent(this::commit);
            }
        } while (done < experiment.units() && context.caller().callsLeft() > 0);
        return done == experiment.units() ? Outcome.COMPLETED : context.caller().outOfCalls();
    }

    private void supply(Queue<Unit> pending) throws InterruptedException {
        while (!pending.isEmpty() && sent.size() < cluster.capacity()) {
            context.stop().check();
            List<Part> parts = nextTask(pending);
            if (!parts.isEmpty()) {
                sent.put(++tasks, parts);
                cluster.submit(
                        tasks,
                        experiment.model(),
                        parts.stream()
                                .flatMap(part -> part.script().calls().stream())
                                .toList());
            }
        }
    }

    /** Tasks shrink towards the end, so that no machine is left working alone. */
    private List<Part> nextTask(Queue<Unit> pending) throws InterruptedException {
        int size = Math.max(1, Math.min(unitsInATask, pending.size() / cluster.capacity()));
        List<Part> parts = new ArrayList<>();
        long characters = 0;
        while (!pending.isEmpty() && parts.size() < size && characters < MOST_CHARACTERS_IN_A_TASK) {
            Unit unit = pending.remove();
            long allowed = context.caller().callsLeft() - callsSent;
            if (allowed > 0 || experiment.calls(unit) == 0) {
                Script script = experiment.script(unit);
                List<Call> calls =
                        script.calls().stream().limit(Math.max(0, allowed)).toList();
                parts.add(new Part(
                        unit.number(),
                        new Script(script.events(), calls),
                        calls.size() == script.calls().size()));
                callsSent += calls.size();
                characters += calls.stream()
                        .mapToLong(call -> call.request().state().length())
                        .sum();
            }
        }
        return parts;
    }

    private Optional<TaskResult> poll() throws InterruptedException {
        context.stop().check();
        try {
            return cluster.poll(STOP_CHECK);
        } catch (FaultException lost) {
            context.stop().pause(STOP_LAG);
            throw lost;
        }
    }

    /** A second result of the same task is dropped. */
    private void commit(TaskResult result) {
        List<Part> parts = sent.remove(result.task());
        if (parts == null) {
            return;
        }
        Queue<Answered> answers = new ArrayDeque<>(result.answers());
        for (Part part : parts) {
            int calls = part.script().calls().size();
            boolean failedHere = answers.size() < calls;
            part.script().events().forEach(context.log()::stage);
            for (int call = 0; call < calls && !answers.isEmpty(); call++) {
                context.caller().adopt(answers.remove());
            }
            callsSent -= calls;
            if (failedHere) {
                break;
            }
            if (part.whole()) {
                committed.add(part.unit());
                done++;
            }
        }
        context.progress().update(done, experiment.units());
        if (result.failedCall() != null) {
            context.caller().adopt(result.failedCall());
        }
        if (result.failure() != null) {
            throw new Halt(result.failure());
        }
        double unitMs =
                result.answers().stream().mapToDouble(Answered::latencyMs).sum() / parts.size();
        // A few quick units prove little, so a task is at most four times as large as one that was timed.
        unitsInATask = (int) Math.max(1, Math.min(TASK_MS / unitMs, Math.min(4 * parts.size(), MOST_UNITS_IN_A_TASK)));
    }
}
