package oneply.app.cli.models;

import picocli.CommandLine.Command;

/** Groups the commands on models. */
@Command(
        name = "models",
        description = "List, add, check or remove models.",
        subcommands = {ListCommand.class, AddCommand.class, CheckCommand.class, RemoveCommand.class})
public final class ModelsCommand {}
