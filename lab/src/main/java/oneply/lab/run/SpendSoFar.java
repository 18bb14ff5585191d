package oneply.lab.run;

import java.util.Set;

/** What a run that is still going has used, for a reader that takes in its events as they come. */
public final class SpendSoFar {
    public static final Set<Class<? extends Event>> EVENTS = Ledger.CALL_EVENTS;

    private final Ledger ledger = new Ledger();

    public void add(Event event) {
        ledger.add(event);
    }

    public Spend spend() {
        return ledger.spend();
    }
}
