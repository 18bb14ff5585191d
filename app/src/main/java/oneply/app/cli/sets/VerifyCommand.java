package oneply.app.cli.sets;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.store.sets.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check a set's hash, recompute every label and walk every line. Exits 1 on any difference.",
        footerHeading = "%nExample:%n",
        footer = "  oneply sets verify selfplay-mate2")
final class VerifyCommand extends LabCommand {
    private static final int SHOWN = 20;

    @Parameters(paramLabel = "NAME", description = "The set.")
    private String name;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Verification result;
        try (ProgressMeter progress = terminal.progress("Verifying")) {
            result = lab.sets().verify(name, threads.count, progress);
        }
        terminal.result(result, () -> text(result));
        return result.verified() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private static String text(Verification result) {
        if (result.verified()) {
            return "Set " + result.name() + " verifies: its hash holds, and so do the labels and lines of its "
                    + result.positions() + " positions.";
        }
        StringBuilder text = new StringBuilder(
                "Set " + result.name() + " has changed and does not verify. Differences: " + result.differenceCount());
        result.differences().stream()
                .limit(SHOWN)
                .forEach(difference -> text.append("\n  ")
                        .append(difference.line() == null ? "" : "line " + difference.line() + ": ")
                        .append(difference.reason()));
        return text + (result.differenceCount() > SHOWN ? "\n  ... --json lists more" : "")
                + "\nUndo the edit, or label the edited file afresh with `oneply sets import`.";
    }
}
