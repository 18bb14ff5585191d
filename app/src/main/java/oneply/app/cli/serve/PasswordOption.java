package oneply.app.cli.serve;

import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.IOException;
import java.util.Arrays;
import oneply.app.cli.Terminal;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a new password comes from. It is never an argument, which other users of the machine could read. */
final class PasswordOption {
    @Option(names = "--password-stdin", description = "Read the password from the first line of standard input.")
    private boolean fromInput;

    String read(Terminal terminal) {
        if (fromInput) {
            try {
                return requireNonNullElse(terminal.in().readLine(), "");
            } catch (IOException e) {
                throw new FaultException("cannot read standard input: " + e.getMessage(), e);
            }
        }
        Console console = terminal.interactive() ? console() : null;
        if (console == null) {
            throw new BadInputException(
                    "there is no terminal to ask for a password. Pipe it in, with --password-stdin.");
        }
        char[] first = console.readPassword("Password: ");
        if (first == null || !Arrays.equals(first, console.readPassword("Again: "))) {
            throw new BadInputException("the two passwords differ, so nothing was changed");
        }
        return new String(first);
    }

    private static @Nullable Console console() {
        return System.console();
    }
}
