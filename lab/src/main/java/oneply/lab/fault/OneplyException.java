package oneply.lab.fault;

import org.jspecify.annotations.Nullable;

/** A fault whose message is fit to show as it is. The subclass decides the exit status and the HTTP status. */
public abstract sealed class OneplyException extends RuntimeException
        permits BadInputException, NotFoundException, NotReadyException, FaultException {
    OneplyException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
