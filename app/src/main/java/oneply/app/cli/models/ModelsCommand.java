package oneply.app.cli.models;

import picocli.CommandLine.Command;

/** Groups the commands on models. */
@Command(
        name = "models",
        description = "List, add, download, check or remove models.",
        subcommands = {
            ListCommand.class,
            AddCommand.class,
            DownloadCommand.class,
            CheckCommand.class,
            RemoveCommand.class,
            FitInstinctCommand.class
        })
public final class ModelsCommand {}
