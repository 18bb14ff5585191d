package oneply.lab.run;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up call events. Amounts are whole nanodollars, so that the total does not depend on their order. */
public final class Ledger {
    static final Set<Class<? extends Event>> CALL_EVENTS = Set.of(Attempted.class, Answered.class, CallFailed.class);

    private long calls;
    private long billed;
    private long reserved;
    private long unpricedAttempts;
    private boolean answeredAtUnknownCost;

    public static Spend spendOf(EventSource events) {
        return of(events).spend();
    }

    /** What counts against a cost limit: the known bills, and what the other attempts reserved. */
    public static double mostUsdOf(EventSource events) {
        Ledger ledger = of(events);
        return (ledger.billed + ledger.reserved) / 1e9;
    }

    private static Ledger of(EventSource events) {
        Ledger ledger = new Ledger();
        events.replay(CALL_EVENTS, ledger::add);
        return ledger;
    }

    void add(Event event) {
        if (event instanceof Attempted attempt) {
            calls++;
            hold(attempt.reservedUsd(), 1);
        } else if (event instanceof Answered answered && (answered.sent() || answered.recorded())) {
            answeredAtUnknownCost |= answered.costUsd() == null;
            settle(answered.reservedUsd(), answered.costUsd());
        } else if (event instanceof CallFailed failed) {
            settle(failed.reservedUsd(), failed.costUsd());
        }
    }

    long calls() {
        return calls;
    }

    /** Whether the bill would stay within the limit even if every open reservation, and this one, were charged. */
    boolean affords(double usd, double limitUsd) {
        return billed + reserved + nanos(usd) <= nanos(limitUsd);
    }

    Spend spend() {
        boolean known = unpricedAttempts == 0 && !answeredAtUnknownCost;
        return new Spend(calls, known ? billed / 1e9 : null, reserved / 1e9);
    }

    private void settle(@Nullable Double reservedUsd, @Nullable Double costUsd) {
        if (costUsd != null) {
            billed += nanos(costUsd);
            hold(reservedUsd, -1);
        }
    }

    private void hold(@Nullable Double usd, int sign) {
        if (usd == null) {
            unpricedAttempts += sign;
        } else {
            reserved += sign * nanos(usd);
        }
    }

    private static long nanos(double usd) {
        return Math.round(usd * 1e9);
    }
}
