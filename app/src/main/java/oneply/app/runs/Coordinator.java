package oneply.app.runs;

import oneply.lab.run.Experiment;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import org.jspecify.annotations.Nullable;

/** An experiment that calls no model itself, and starts other runs that do. */
public interface Coordinator extends Experiment {
    /** {@code concurrency} is null unless the user named one. */
    Outcome conduct(RunContext context, SharedBudget budget, @Nullable Integer concurrency) throws InterruptedException;

    @Override
    default Outcome conduct(RunContext context) throws InterruptedException {
        return conduct(context, SharedBudget.UNLIMITED, null);
    }
}
