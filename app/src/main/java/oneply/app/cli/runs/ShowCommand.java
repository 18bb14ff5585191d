package oneply.app.cli.runs;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Terminal;
import oneply.app.runs.RunView;
import picocli.CommandLine.Command;

@Command(
        name = "show",
        description = "Show a run's result, or what there is of it so far.",
        footerHeading = "%nExample:%n",
        footer = "  oneply runs show last --json")
final class ShowCommand extends OneRunCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunView<?, ?> run = lab.runs().show(id);
        terminal.result(run, run::text);
        return ExitStatus.DONE;
    }
}
