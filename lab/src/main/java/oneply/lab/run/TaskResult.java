package oneply.lab.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import oneply.lab.decision.DecisionModel;
import org.jspecify.annotations.Nullable;

/**
 * What a machine of a {@link Cluster} made of a task's calls.
 *
 * @param answers in the order of the calls; fewer than those only with a {@code failure}
 * @param failedCall the attempt that brought the failure, if an attempt did
 */
public record TaskResult(
        long task,
        List<Answered> answers,
        @Nullable CallFailed failedCall,
        @Nullable Outcome failure) {
    /** The run has set aside one attempt for each call. */
    private static final RetryPolicy ONCE = new RetryPolicy(1, Duration.ZERO, Duration.ZERO, Duration.ZERO);

    /** Makes the calls here, up to the first that fails. */
    public static TaskResult of(long task, DecisionModel model, List<Call> calls) throws InterruptedException {
        MemoryLog log = new MemoryLog();
        Caller caller = new Caller(log, Limits.NONE, new StopSignal(), ONCE);
        List<Answered> answers = new ArrayList<>();
        try {
            for (Call call : calls) {
                answers.add(caller.ask(call.unit(), call.step(), model, call.request()));
            }
            return new TaskResult(task, answers, null, null);
        } catch (Halt halt) {
            List<Event> events = log.events();
            CallFailed failed = events.get(events.size() - 1) instanceof CallFailed last ? last : null;
            return new TaskResult(task, answers, failed, halt.outcome());
        }
    }
}
