package oneply.app.cli.runs;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.runs.RunView;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the runs, newest first.")
final class ListCommand extends LabCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        List<RunView<?, ?>> runs = lab.runs().list();
        terminal.result(runs, () -> RunListText.render(runs));
        return ExitStatus.DONE;
    }
}
