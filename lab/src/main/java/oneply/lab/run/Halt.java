package oneply.lab.run;

/** Unwinds a unit of work that cannot go on. Whatever it committed stays, and a resume continues from there. */
public final class Halt extends RuntimeException {
    private final transient Outcome outcome;

    public Halt(Outcome outcome) {
        super(outcome.message(), null, false, false);
        this.outcome = outcome;
    }

    /** Whether this halt was thrown for that very outcome, rather than for an equal one of its own. */
    @SuppressWarnings("ReferenceEquality")
    public boolean carries(Outcome raised) {
        return outcome == raised;
    }

    public Outcome outcome() {
        return outcome;
    }
}
