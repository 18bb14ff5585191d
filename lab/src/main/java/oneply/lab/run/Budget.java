package oneply.lab.run;

import org.jspecify.annotations.Nullable;

/** Holds a run within its limits by reserving before each attempt, on top of all that the journal already holds. */
final class Budget {
    /** Once a bill has passed its reservation, later calls reserve this many times that bill. */
    private static final double OVERRUN_MARGIN = 2;

    private final Ledger ledger = new Ledger();
    private final Limits limits;
    private final StopSignal stop;
    private int inFlight;
    private boolean seenABill;
    private double leastUsd;

    Budget(Limits limits, StopSignal stop) {
        this.limits = limits;
        this.stop = stop;
    }

    /** Returns the attempt with what was reserved for it. Every reservation must be followed by {@link #release}. */
    synchronized Attempted reserve(Attempted forecast) throws InterruptedException {
        // Calls in flight usually cost less than they reserved, so wait for their bills before giving up.
        while (inFlight > 0 && (untested(forecast) || !affords(corrected(forecast)))) {
            wait();
            stop.check();
        }
        Attempted attempt = corrected(forecast);
        if (callsLeft() <= 0) {
            throw new Halt(outOfCalls());
        }
        if (!affords(attempt)) {
            throw new Halt(new Outcome(StopReason.MAX_COST, "Another call could pass the cost limit."));
        }
        ledger.add(attempt);
        inFlight++;
        return attempt;
    }

    /** Takes in the result of an attempt, or any call event from the journal. */
    synchronized void settle(Event result) {
        ledger.add(result);
        if (result instanceof Answered answered && answered.sent() && paid(answered.reservedUsd())) {
            seenABill = true;
            Double cost = answered.costUsd();
            Double reserved = answered.reservedUsd();
            if (cost != null && reserved != null && cost > reserved) {
                leastUsd = Math.max(leastUsd, OVERRUN_MARGIN * cost);
            }
        }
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
        String calls = Long.valueOf(1).equals(limits.maxCalls()) ? "1 call" : limits.maxCalls() + " calls";
        return new Outcome(StopReason.MAX_CALLS, "The limit of " + calls + " is reached.");
    }

    synchronized Spend spend() {
        return ledger.spend();
    }

    /** Under a cost limit the first paid call flies alone: a wrong price or forecast then shows before it multiplies. */
    private boolean untested(Attempted attempt) {
        return limits.maxCost() != null && !seenABill && paid(attempt.reservedUsd());
    }

    private Attempted corrected(Attempted attempt) {
        Double usd = attempt.reservedUsd();
        return usd != null && paid(usd) && usd < leastUsd
                ? new Attempted(attempt.unit(), attempt.step(), leastUsd)
                : attempt;
    }

    private static boolean paid(@Nullable Double usd) {
        return usd != null && usd > 0;
    }

    private boolean affords(Attempted attempt) {
        Double most = limits.maxCost();
        Double usd = attempt.reservedUsd();
        return most == null || (usd != null && ledger.affords(usd, most));
    }
}
