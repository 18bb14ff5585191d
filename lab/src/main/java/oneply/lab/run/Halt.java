package oneply.lab.run;

/** Unwinds a unit of work that cannot go on. Whatever it committed stays, and a resume continues from there. */
public final class Halt extends RuntimeException {
    private final transient Outcome outcome;

    private final boolean outage;

    public Halt(Outcome outcome) {
        this(outcome, false);
    }

    Halt(Outcome outcome, boolean outage) {
        super(outcome.message(), null, false, false);
        this.outcome = outcome;
        this.outage = outage;
    }

    /** Whether the model turns every call away for now, so that going on with other work would fail too. */
    public boolean outage() {
        return outage;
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
