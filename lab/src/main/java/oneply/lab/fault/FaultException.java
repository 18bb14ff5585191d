package oneply.lab.fault;

/** Something failed through no fault of the request: a full disk, a broken download, a dead process. */
public final class FaultException extends OneplyException {
    public FaultException(String message) {
        super(message, Remedy.NONE, null);
    }

    public FaultException(String message, Throwable cause) {
        this(message, Remedy.NONE, cause);
    }

    public FaultException(String message, Remedy remedy, Throwable cause) {
        super(message, remedy, cause);
    }
}
