package oneply.models.hosted;

/** A reply breaks its contract. The message may quote the server, so it is scrubbed before anyone sees it. */
final class BadReplyException extends Exception {
    BadReplyException(String message) {
        super(message);
    }
}
