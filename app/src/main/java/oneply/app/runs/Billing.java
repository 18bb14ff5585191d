package oneply.app.runs;

import oneply.lab.run.Answered;
import oneply.lab.run.Attempted;
import oneply.lab.run.CallFailed;
import oneply.lab.run.Ended;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.Halt;
import oneply.lab.run.Ledger;
import oneply.lab.run.Outcome;
import oneply.lab.run.StopReason;
import org.jspecify.annotations.Nullable;

/** Pays for a run's calls as their events go to the journal. A call without a known bill keeps what it reserved. */
final class Billing {
    private final SharedBudget budget;
    private final EventSource journal;
    private volatile boolean refused;

    Billing(SharedBudget budget, EventSource journal) {
        this.budget = budget;
        this.journal = journal;
    }

    /**
     * Returns the event to commit.
     *
     * @throws Halt for an attempt that the shared budget cannot pay for
     */
    Event pass(Event event) {
        if (event instanceof Attempted attempt && !budget.take(attempt.reservedUsd())) {
            refused = true;
            throw new Halt(new Outcome(StopReason.MAX_COST, "Another call could pass the member's spending cap."));
        } else if (event instanceof Answered answered) {
            settle(answered.reservedUsd(), answered.costUsd());
        } else if (event instanceof CallFailed failed) {
            settle(failed.reservedUsd(), failed.costUsd());
        } else if (event instanceof Ended ended && refused) {
            // The run's own budget has counted the refused attempts, which were never made.
            return new Ended(ended.outcome(), Ledger.spendOf(journal));
        }
        return event;
    }

    private void settle(@Nullable Double reservedUsd, @Nullable Double costUsd) {
        if (costUsd != null) {
            budget.adjust(costUsd - (reservedUsd == null ? 0 : reservedUsd));
        }
    }
}
