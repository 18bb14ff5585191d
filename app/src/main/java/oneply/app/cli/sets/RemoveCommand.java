package oneply.app.cli.sets;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.lab.fault.NotReadyException;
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
    protected int run(Laboratory lab, Terminal terminal) throws IOException {
        List<String> stranded = lab.runs().unfinishedBySet().getOrDefault(name, List.of());
        if (!stranded.isEmpty() && !lab.sets().shippedNames().contains(name)) {
            terminal.note("Warning: without " + name
                    + ", these runs cannot be resumed until the same file is imported again: "
                    + String.join(", ", stranded));
            if (terminal.interactive() && !terminal.confirm("Remove it?")) {
                throw new NotReadyException("the set " + name + " was kept.");
            }
        }
        lab.sets().remove(name);
        terminal.result(Map.of("removed", name, "unfinished_runs", stranded), () -> "Removed set " + name + ".");
        return ExitStatus.DONE;
    }
}
