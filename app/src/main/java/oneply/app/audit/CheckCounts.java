package oneply.app.audit;

import java.util.concurrent.atomic.LongAdder;

/** How much has been checked, by any number of threads. */
public final class CheckCounts {
    public final LongAdder labels = new LongAdder();
    public final LongAdder fromShippedSets = new LongAdder();
    public final LongAdder games = new LongAdder();
    public final LongAdder fromRawReplies = new LongAdder();
    public final LongAdder recomputed = new LongAdder();
    public final LongAdder onTrust = new LongAdder();
    public final LongAdder rowsOnTrust = new LongAdder();
    public final LongAdder scoresAsShipped = new LongAdder();
    public final LongAdder scoresSearched = new LongAdder();
    public final LongAdder scoresOnTrust = new LongAdder();
}
