package oneply.app.cli.sets;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.store.sets.OrdinarySet;
import oneply.store.sets.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check a set's hash, recompute every label and walk every line. Exits 1 on any difference.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply sets verify selfplay-mate2", "  oneply sets verify twins"})
final class VerifyCommand extends LabCommand {
    private static final int SHOWN = 20;

    @Parameters(paramLabel = "NAME", description = "The set, or twins for the shipped twins of `oneply skills`.")
    private String name;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        Verification labels;
        try (ProgressMeter progress = terminal.progress("Verifying")) {
            labels = lab.sets().verify(name, threads.count, progress);
        }
        boolean scored = labels.verified() && lab.sets().hasShippedScores(name);
        Verification result = scored ? lab.sets().verifyScores(lab.engines(), labels, threads.count) : labels;
        terminal.result(result, () -> lab.sets().namesTwins(name) ? twinsText(result) : text(result, scored));
        return result.verified() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private static String text(Verification result, boolean scored) {
        if (result.verified()) {
            return "Set " + result.name() + " verifies: its hash holds, and so do the labels and lines of its "
                    + result.positions() + " positions."
                    + (scored
                            ? "\nEvery legal move has a score, and the engine gave the same again for the first "
                                    + OrdinarySet.RESCORED + " positions."
                            : "");
        }
        return "Set " + result.name() + " has changed and does not verify. " + differences(result)
                + "\nUndo the edit, or label the edited file afresh with `oneply sets import`.";
    }

    private static String twinsText(Verification result) {
        return result.verified()
                ? "The shipped twins verify: the labels of their " + result.positions()
                        + " positions hold, and each pair shares what it must."
                : "The shipped twins do not verify. " + differences(result)
                        + "\nBuild oneply again from a clean checkout.";
    }

    private static String differences(Verification result) {
        StringBuilder text = new StringBuilder("Differences: " + result.differenceCount());
        result.differences().stream()
                .limit(SHOWN)
                .forEach(difference -> text.append("\n  ")
                        .append(difference.line() == null ? "" : "line " + difference.line() + ": ")
                        .append(difference.reason()));
        return text + (result.differenceCount() > SHOWN ? "\n  ... --json lists more" : "");
    }
}
