package oneply.lab.fault;

/** Something failed through no fault of the request: a full disk, a broken download, a dead process. */
public final class FaultException extends OneplyException {
    public FaultException(String message) {
        super(message, null);
    }

    public FaultException(String message, Throwable cause) {
        super(message, cause);
    }
}
