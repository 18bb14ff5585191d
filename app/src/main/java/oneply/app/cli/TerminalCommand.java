package oneply.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that needs no data folder. */
public abstract class TerminalCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Returns an {@link ExitStatus}. */
    protected abstract int run(Terminal terminal) throws Exception;

    @Override
    public final Integer call() throws Exception {
        return run(((Main) spec.root().userObject()).terminal());
    }
}
