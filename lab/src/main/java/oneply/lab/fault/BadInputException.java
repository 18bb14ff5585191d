package oneply.lab.fault;

/** A flag, field or file that cannot be used as given. */
public final class BadInputException extends OneplyException {
    public BadInputException(String message) {
        super(message, null);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
