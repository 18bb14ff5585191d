package oneply.app.cli.models;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.models.ModelCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Ask one question of each type, and show what came back or what to fix. A paid model bills the three calls."
                        + " A built-in local model also meets its published test vectors.",
        footerHeading = "%nExample:%n",
        footer = "  oneply models check jev")
final class CheckCommand extends LabCommand {
    @Parameters(paramLabel = "MODEL", description = "Its name in `models list`.")
    private String name;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        ModelCheck check = lab.models().check(name);
        terminal.result(
                check,
                () -> ModelText.check(check, lab.models().location(name))
                        + (check.verification() == null ? "" : "\n\n" + VerificationText.of(check.verification())));
        return check.ok() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
