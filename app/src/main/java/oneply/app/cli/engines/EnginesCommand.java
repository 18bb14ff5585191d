package oneply.app.cli.engines;

import picocli.CommandLine.Command;

/** Groups the commands on engines. */
@Command(
        name = "engines",
        description = "List, install, add or remove chess engines.",
        subcommands = {ListCommand.class, InstallCommand.class, AddCommand.class, RemoveCommand.class})
public final class EnginesCommand {}
