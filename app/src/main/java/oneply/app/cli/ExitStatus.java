package oneply.app.cli;

import oneply.lab.fault.FaultException;
import oneply.lab.fault.OneplyException;
import oneply.rules.ChessInputException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The exit statuses, and the one place where a fault becomes one. */
public final class ExitStatus {
    /** Done, a reached limit included. */
    public static final int DONE = 0;

    /** A fault, a failed run or a failed verification. */
    public static final int FAILED = 1;

    /** Bad usage or input. */
    public static final int BAD_INPUT = 2;

    /** What a shell reports for a program that a closed pipe ended. */
    private static final int CLOSED_PIPE = 141;

    private ExitStatus() {}

    static int of(Throwable fault, Terminal terminal, boolean debug) {
        if (fault instanceof StandardOutput.ReaderLeft) {
            return CLOSED_PIPE;
        }
        boolean ours = fault instanceof OneplyException || fault instanceof ChessInputException;
        if (fault instanceof OutOfMemoryError) {
            terminal.note("oneply: out of memory. Allow more, for example with JAVA_OPTS=-Xmx4g.");
        } else if (ours) {
            terminal.note("oneply: " + fault.getMessage());
        } else {
            terminal.note(
                    "oneply: unexpected fault: " + fault + (debug ? "" : ". Run again with --debug for the trace."));
        }
        if (debug) {
            fault.printStackTrace(terminal.err());
        }
        return ours && !(fault instanceof FaultException) ? BAD_INPUT : FAILED;
    }

    static int ofUsage(ParameterException fault, Terminal terminal) {
        terminal.note("oneply: " + fault.getMessage());
        UnmatchedArgumentException.printSuggestions(fault, terminal.err());
        terminal.note("See: " + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return BAD_INPUT;
    }
}
