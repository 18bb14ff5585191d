package oneply.app.cli.sets;

import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.store.sets.importing.ImportReport;
import oneply.store.sets.importing.ImportSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Label the positions of a file and store them as a set.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply sets import puzzles.csv --name puzzles",
            "  oneply sets import lichess_db_puzzle.csv.zst --name hard --hard --limit 2000",
            "  oneply sets import problems.epd --name problems --horizon 4",
            "  oneply sets import games.pgn --name games --ordinary"
        })
final class ImportCommand extends LabCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "Lichess CSV, EPD, a FEN list, PGN or an exported set; plain, gz or zst.")
    private Path file;

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "The new set's name.")
    private String name;

    @Mixin
    private LabellingOptions labelling;

    @Option(names = "--every-position", description = "Take all the positions of each PGN game instead of one.")
    private boolean everyPosition;

    @Option(
            names = "--ordinary",
            description = "Draw one middlegame or endgame from each PGN game, for `oneply grade`.")
    private boolean ordinary;

    @Option(names = "--source", paramLabel = "TEXT", description = "Whom to credit. Default: the file's name.")
    private @Nullable String source;

    @Option(
            names = {"--licence", "--license"},
            paramLabel = "TEXT",
            description = "The positions' licence.")
    private @Nullable String licence;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        ImportSettings settings = labelling
                .settings(name)
                .everyPosition(everyPosition)
                .ordinary(ordinary)
                .source(source)
                .licence(licence)
                .build();
        ImportReport report;
        try (ProgressMeter progress = terminal.progress("Importing", SetsCommand.UNFINISHED)) {
            report = lab.sets().importFile(file, settings, progress);
        }
        terminal.result(report, () -> ImportText.render(report));
        return ExitStatus.DONE;
    }
}
