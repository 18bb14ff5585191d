package oneply.lab.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import oneply.lab.decision.DecisionModel;

/**
 * Other processes that answer calls, each with its own copy of a free model. The cluster decides where a task runs, and
 * repeats one that it loses. One thread uses it.
 */
public interface Cluster {
    /** How many tasks it should hold at once. This changes as machines come and go. */
    int capacity();

    /** Returns at once. {@code model} says which model is meant, and is not asked. */
    void submit(long task, DecisionModel model, List<Call> calls);

    /**
     * The next result, if one arrives in time.
     *
     * @throws oneply.lab.fault.FaultException if the cluster is lost
     */
    Optional<TaskResult> poll(Duration patience) throws InterruptedException;
}
