package oneply.lab.run;

import java.util.List;

/**
 * An experiment of numbered units, each of which depends only on the settings, its number and its own events. They can
 * therefore be done in any order, on any thread and in any process.
 */
public interface UnitExperiment extends Experiment {
    /** How many units the complete run has. */
    int units();

    /** The units that the log does not hold whole, in the order in which to start them. */
    List<Unit> pending(EventSource log);

    /** How many calls the unit still takes, if none is retried. */
    int calls(Unit unit) throws InterruptedException;

    /** Does what is left of one unit. It reads nothing from the context's log. */
    void perform(Unit unit, RunContext context) throws InterruptedException;

    /** Performs the pending units on as many threads as the limits allow. */
    @Override
    default Outcome conduct(RunContext context) throws InterruptedException {
        return UnitLoop.conduct(this, context);
    }
}
