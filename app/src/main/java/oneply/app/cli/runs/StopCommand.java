package oneply.app.cli.runs;

import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Terminal;
import picocli.CommandLine.Command;

@Command(
        name = "stop",
        description = "Ask a run in another terminal, or on the server, to stop.",
        footerHeading = "%nExample:%n",
        footer = "  oneply runs stop last")
final class StopCommand extends OneRunCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        String run = lab.runs().show(id).record().id();
        lab.runs().stop(run);
        terminal.result(Map.of("id", run), () -> "Run " + run + " stops once its calls in flight are answered.");
        return ExitStatus.DONE;
    }
}
