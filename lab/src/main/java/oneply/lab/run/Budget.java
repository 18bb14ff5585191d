package oneply.lab.run;

/** Holds a run within its limits by reserving before each attempt, on top of all that the journal already holds. */
final class Budget {
    private final Ledger ledger = new Ledger();
    private final Limits limits;
    private int inFlight;

    Budget(Limits limits) {
        this.limits = limits;
    }

    synchronized void restore(Event event) {
        ledger.add(event);
    }

    /** Every reservation must be followed by {@link #release}. */
    synchronized void reserve(Attempted attempt) throws InterruptedException {
        // Calls in flight usually cost less than they reserved, so wait for their bills before giving up.
        while (!affords(attempt) && inFlight > 0) {
            wait();
        }
        if (callsLeft() <= 0) {
            throw new Halt(outOfCalls());
        }
        if (!affords(attempt)) {
            throw new Halt(new Outcome(StopReason.MAX_COST, "Another call could pass the cost limit."));
        }
        ledger.add(attempt);
        inFlight++;
    }

    synchronized void settle(Event result) {
        ledger.add(result);
    }

    synchronized void release() {
        inFlight--;
        notifyAll();
    }

    synchronized long callsLeft() {
        Long most = limits.maxCalls();
        return most == null ? Long.MAX_VALUE : most - ledger.calls();
    }

    Outcome outOfCalls() {
        return new Outcome(StopReason.MAX_CALLS, "The limit of " + limits.maxCalls() + " calls is reached.");
    }

    synchronized Spend spend() {
        return ledger.spend();
    }

    private boolean affords(Attempted attempt) {
        Double most = limits.maxCost();
        Double usd = attempt.reservedUsd();
        return most == null || (usd != null && ledger.affords(usd, most));
    }
}
