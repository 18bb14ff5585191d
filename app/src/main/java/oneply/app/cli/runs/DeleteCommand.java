package oneply.app.cli.runs;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Terminal;
import oneply.app.runs.RunView;
import picocli.CommandLine.Command;

@Command(
        name = "delete",
        description = "Delete a run's answers and results.",
        footerHeading = "%nExample:%n",
        footer = "  oneply runs delete last")
final class DeleteCommand extends OneRunCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        RunView<?, ?> run = lab.runs().show(id);
        // Read before it is gone, and only if it is wanted: a damaged run must stay deletable.
        Object deleted = terminal.json() ? run.json() : run.record();
        lab.runs().delete(run.record().id());
        terminal.result(deleted, () -> "Deleted run " + run.record().id() + ".");
        return ExitStatus.DONE;
    }
}
