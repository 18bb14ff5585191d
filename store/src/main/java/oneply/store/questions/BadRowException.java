package oneply.store.questions;

/** A row that cannot be used. The message names the cause and the remedy; the reader adds the line. */
final class BadRowException extends Exception {
    BadRowException(String message) {
        super(message);
    }
}
