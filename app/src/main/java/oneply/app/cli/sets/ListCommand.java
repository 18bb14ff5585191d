package oneply.app.cli.sets;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.store.sets.SetSummary;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the sets, and show which have changed.")
final class ListCommand extends LabCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        List<SetSummary> sets = lab.sets().list();
        terminal.result(sets, () -> SetListText.render(sets));
        return ExitStatus.DONE;
    }
}
