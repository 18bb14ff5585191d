package oneply.app.cli.models;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.models.Removal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Forget an added model or the adjustments to a built-in one, and delete the files that oneply"
                + " downloaded for it. Its runs stay.",
        footerHeading = "%nExample:%n",
        footer = "  oneply models remove laya")
final class RemoveCommand extends LabCommand {
    @Parameters(paramLabel = "MODEL", description = "Its name in `models list`.")
    private String name;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        Removal removal = lab.models().remove(name);
        terminal.result(removal, () -> ModelText.removed(removal, lab.models()));
        return ExitStatus.DONE;
    }
}
