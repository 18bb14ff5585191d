package oneply.app.cli.sets;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Print a set as JSON Lines.",
        footerHeading = "%nExample:%n",
        footer = "  oneply sets export selfplay-mate2 > mate2.jsonl")
final class ExportCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "The set.")
    private String name;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        lab.sets().export(name, terminal.out());
        terminal.requireWritten();
        return ExitStatus.DONE;
    }
}
