package oneply.app.cli.runs;

import picocli.CommandLine.Command;

/** Groups the commands on stored runs. */
@Command(
        name = "runs",
        description = "List, show, resume, stop, export, import or delete runs.",
        subcommands = {
            ListCommand.class,
            ShowCommand.class,
            ResumeCommand.class,
            StopCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            DeleteCommand.class
        })
public final class RunsCommand {}
