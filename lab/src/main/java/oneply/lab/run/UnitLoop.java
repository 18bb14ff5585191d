package oneply.lab.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Does the pending units of an experiment on this machine, unless the context has a cluster. */
final class UnitLoop {
    private UnitLoop() {}

    static Outcome conduct(UnitExperiment experiment, RunContext context) throws InterruptedException {
        Cluster cluster = context.cluster();
        if (cluster != null) {
            return new ClusterLoop((ScriptedExperiment) experiment, context, cluster).conduct();
        }
        int total = experiment.units();
        List<Unit> pending = experiment.pending(context.log());
        List<Unit> units = affordable(experiment, pending, context.caller().callsLeft());
        AtomicLong done = new AtomicLong(total - pending.size());
        context.progress().update(done.get(), total);
        int shared = Math.max(0, units.size() - context.unitsAlone());
        Queue<Unit> first = new ConcurrentLinkedQueue<>(units.subList(0, shared));
        context.inParallel(() -> perform(experiment, context, first, done));
        try {
            perform(experiment, context, new ArrayDeque<>(units.subList(shared, units.size())), done);
        } catch (Halt halt) {
            context.stop().raise(halt.outcome());
        }
        return done.get() == total
                ? Outcome.COMPLETED
                : context.stop().outcome().orElseGet(context.caller()::outOfCalls);
    }

    private static void perform(UnitExperiment experiment, RunContext context, Queue<Unit> queue, AtomicLong done)
            throws InterruptedException {
        for (Unit unit = queue.poll(); unit != null; unit = queue.poll()) {
            context.stop().check();
            experiment.perform(unit, context);
            context.progress().update(done.incrementAndGet(), experiment.units());
        }
    }

    /** Starts no more units than the calls left can serve, or many workers would leave them all half done. */
    private static List<Unit> affordable(UnitExperiment experiment, List<Unit> pending, long callsLeft)
            throws InterruptedException {
        List<Unit> queue = new ArrayList<>();
        long planned = 0;
        for (Unit unit : pending) {
            int calls = experiment.calls(unit);
            if (calls == 0 || planned < callsLeft) {
                queue.add(unit);
                planned += calls;
            }
        }
        return queue;
    }
}
