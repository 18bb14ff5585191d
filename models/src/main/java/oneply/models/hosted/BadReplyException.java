package oneply.models.hosted;

import org.jspecify.annotations.Nullable;

/** A reply breaks its contract. The message may quote the server, so it is scrubbed before anyone sees it. */
final class BadReplyException extends Exception {
    private final @Nullable String remedy;
    private final boolean unlucky;

    BadReplyException(String message) {
        this(message, null, false);
    }

    /**
     * @param remedy given where the server's setup is at fault, so that every question would fail alike
     * @param unlucky whether the server's own lots hid the answer, so that asking again gives the model no second chance
     */
    BadReplyException(String message, @Nullable String remedy, boolean unlucky) {
        super(message);
        this.remedy = remedy;
        this.unlucky = unlucky;
    }

    @Nullable
    String remedy() {
        return remedy;
    }

    boolean unlucky() {
        return unlucky;
    }
}
