package oneply.app.cli;

/** Tells the user how to go on if Ctrl-C ends the program while this is open. */
final class InterruptNotice implements AutoCloseable {
    private final Thread hook;

    InterruptNotice(String text, Terminal terminal) {
        // The line break leaves the line of a progress bar.
        hook = new Thread(() -> terminal.note("\nStopped. " + text));
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The program is ending, and the notice is on its way.
        }
    }
}
