package oneply.lab.run;

/** The work of one kind of run. */
@FunctionalInterface
public interface Experiment {
    /** Does whatever the context's log does not yet hold, so that starting and resuming are the same thing. */
    Outcome conduct(RunContext context) throws InterruptedException;
}
