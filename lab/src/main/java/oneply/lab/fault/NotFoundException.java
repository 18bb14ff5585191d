package oneply.lab.fault;

/** No run, set, model or engine has the name that was given. */
public final class NotFoundException extends OneplyException {
    public NotFoundException(String message) {
        this(message, Remedy.NONE);
    }

    public NotFoundException(String message, Remedy remedy) {
        super(message, remedy, null);
    }
}
