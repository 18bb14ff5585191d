package oneply.lab.fault;

/** The request is sound, but something it names cannot be used yet: a model without its key, a changed set. */
public final class NotReadyException extends OneplyException {
    public NotReadyException(String message) {
        this(message, Remedy.NONE);
    }

    public NotReadyException(String message, Remedy remedy) {
        super(message, remedy, null);
    }
}
