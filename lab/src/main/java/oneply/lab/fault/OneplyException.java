package oneply.lab.fault;

import org.jspecify.annotations.Nullable;

/** A fault whose message is fit to show as it is. The subclass decides the exit status and the HTTP status. */
public abstract sealed class OneplyException extends RuntimeException
        permits BadInputException, NotFoundException, NotReadyException, FaultException {
    private final String onScreen;

    OneplyException(String message, Remedy remedy, @Nullable Throwable cause) {
        super(followed(message, remedy.onCommandLine()), cause);
        onScreen = followed(message, remedy.onScreen());
    }

    /** The message for a user of the server. {@link #getMessage} is the command line's. */
    public String onScreen() {
        return onScreen;
    }

    private static String followed(String message, String remedy) {
        return remedy.isEmpty() ? message : message + " " + remedy;
    }
}
