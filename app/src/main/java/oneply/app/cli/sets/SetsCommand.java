package oneply.app.cli.sets;

import picocli.CommandLine.Command;

/** Groups the commands on position sets. */
@Command(
        name = "sets",
        description = "Import, generate, verify, split, export or remove position sets.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply sets import puzzles.csv --name puzzles",
            "  oneply sets fetch --per-group 200",
            "  oneply sets verify selfplay-mate2"
        },
        subcommands = {
            ListCommand.class,
            ImportCommand.class,
            FetchCommand.class,
            GenerateCommand.class,
            VerifyCommand.class,
            SplitCommand.class,
            ExportCommand.class,
            RemoveCommand.class
        })
public final class SetsCommand {
    static final String UNFINISHED = "An unfinished set is not kept: run the command again.";
}
