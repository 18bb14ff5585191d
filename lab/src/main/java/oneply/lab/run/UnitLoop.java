package oneply.lab.run;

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
        Queue<Unit> queue = affordable(experiment, pending, context.caller().callsLeft());
        AtomicLong done = new AtomicLong(total - pending.size());
        context.progress().update(done.get(), total);
        perform(experiment, context, queue, context.unitsAlone(), done);
        context.inParallel(() -> perform(experiment, context, queue, Long.MAX_VALUE, done));
        return done.get() == total
                ? Outcome.COMPLETED
                : context.stop().outcome().orElseGet(context.caller()::outOfCalls);
    }

    private static void perform(
            UnitExperiment experiment, RunContext context, Queue<Unit> queue, long most, AtomicLong done)
            throws InterruptedException {
        for (long i = 0; i < most; i++) {
            Unit unit = queue.poll();
            if (unit == null) {
                return;
            }
            context.stop().check();
            experiment.perform(unit, context);
            context.progress().update(done.incrementAndGet(), experiment.units());
        }
    }

    /** Starts no more units than the calls left can serve, or many workers would leave them all half done. */
    private static Queue<Unit> affordable(UnitExperiment experiment, List<Unit> pending, long callsLeft)
            throws InterruptedException {
        Queue<Unit> queue = new ConcurrentLinkedQueue<>();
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
