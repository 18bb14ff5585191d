package oneply.app.cli;

import java.util.concurrent.Callable;
import oneply.app.Laboratory;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that works on the laboratory. One that needs only the terminal extends {@link TerminalCommand}. */
public abstract class LabCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Returns an {@link ExitStatus}. */
    protected abstract int run(Laboratory lab, Terminal terminal) throws Exception;

    @Override
    public final Integer call() throws Exception {
        Main main = (Main) spec.root().userObject();
        try (Laboratory lab = main.openLaboratory()) {
            return run(lab, main.terminal());
        }
    }
}
