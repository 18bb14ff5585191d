package oneply.lab.engine;

/** An engine crashed, hung or played an illegal move. The message says which, and holds no local path. */
public final class EngineFault extends Exception {
    public EngineFault(String message) {
        super(message);
    }
}
