package oneply.models.local;

import oneply.download.Offer;
import oneply.models.local.Verification.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Where a local model stands.
 *
 * @param missingBytes what a download would still fetch
 * @param offer the terms of that download; null if there is nothing to fetch
 * @param users the runs and checks that hold it in memory now
 */
public record LocalStatus(
        State state,
        Verdict verdict,
        long missingBytes,
        @Nullable Offer offer,
        int users) {
    /** From nothing to ready. */
    public enum State {
        ABSENT,
        /** Its download was agreed to, and nothing has arrived. */
        CONSENTED,
        PARTLY_DOWNLOADED,
        /** A file is cut short, changed or unreadable. */
        DAMAGED,
        PRESENT,
        LOADED
    }
}
