package oneply.app.cli.runs;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.report.Table;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the runs, newest first.")
final class ListCommand extends LabCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        if (terminal.json()) {
            terminal.print(Terminal.toJson(lab.runs().list()));
        } else {
            Table runs = lab.runs().table();
            terminal.print(
                    runs.isEmpty()
                            ? "There are no runs yet. Start one with: oneply bench --model one-ply"
                            : runs.text());
        }
        return ExitStatus.DONE;
    }
}
