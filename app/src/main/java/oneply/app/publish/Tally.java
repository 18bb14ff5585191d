package oneply.app.publish;

import java.util.concurrent.atomic.LongAdder;

/** How much has been checked, by any number of threads. */
final class Tally {
    final LongAdder labels = new LongAdder();
    final LongAdder fromShippedSets = new LongAdder();
    final LongAdder games = new LongAdder();
    final LongAdder fromRawReplies = new LongAdder();
    final LongAdder recomputed = new LongAdder();
    final LongAdder onTrust = new LongAdder();
}
