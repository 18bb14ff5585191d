package oneply.app.cli.sets;

import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Delete a set. Runs made on it are kept, but can no longer be resumed.",
        footerHeading = "%nExample:%n",
        footer = "  oneply sets remove puzzles")
final class RemoveCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "The set.")
    private String name;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        lab.sets().remove(name);
        terminal.result(Map.of("removed", name), () -> "Removed set " + name + ".");
        return ExitStatus.DONE;
    }
}
