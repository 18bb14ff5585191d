package oneply.app.cli.engines;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Delete stockfish-19, or forget an added engine and leave its files.",
        footerHeading = "%nExample:%n",
        footer = "  oneply engines remove native")
final class RemoveCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "The engine.")
    private String name;

    record Removal(String name, boolean removed) {}

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        boolean removed = lab.engines().remove(name);
        terminal.result(
                new Removal(name, removed), () -> removed ? "Removed " + name + "." : name + " is not installed.");
        return ExitStatus.DONE;
    }
}
