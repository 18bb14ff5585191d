package oneply.app.cli.runs;

import oneply.app.cli.LabCommand;
import picocli.CommandLine.Parameters;

abstract class OneRunCommand extends LabCommand {
    @Parameters(paramLabel = "RUN", description = "A run's id, or last for the newest.")
    String id;
}
