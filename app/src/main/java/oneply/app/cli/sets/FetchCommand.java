package oneply.app.cli.sets;

import java.io.IOException;
import java.io.UncheckedIOException;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.store.sets.importing.ImportReport;
import oneply.store.sets.importing.PuzzleDatabase;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fetch",
        description = "Download puzzles from the Lichess database, after asking, and store them as a set.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply sets fetch --per-group 200",
            "  oneply sets fetch --name lichess-hard --hard --per-group 100 --yes"
        })
final class FetchCommand extends LabCommand {
    @Option(names = "--name", paramLabel = "NAME", description = "The new set's name. Default: ${DEFAULT-VALUE}.")
    String name = "lichess";

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Where the database is. Default: ONEPLY_PUZZLES_URL, else Lichess.")
    private @Nullable String url;

    @Option(names = "--yes", description = "Consent to the download without being asked.")
    private boolean yes;

    @Mixin
    private LabellingOptions labelling;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        ImportReport report;
        try (ProgressMeter progress = terminal.progress("Fetching", SetsCommand.UNFINISHED)) {
            report = lab.sets()
                    .fetch(url, labelling.settings(name).build(), offer -> consents(offer, terminal), progress);
        }
        terminal.result(report, () -> ImportText.render(report));
        return ExitStatus.DONE;
    }

    private boolean consents(PuzzleDatabase.Offer offer, Terminal terminal) {
        terminal.note("Source:  " + offer.source());
        terminal.note("Address: " + offer.address());
        terminal.note("Licence: " + offer.licence());
        terminal.note("Size:    " + offer.size());
        terminal.note(
                labelling.perGroup == null && labelling.limit == null
                        ? "Every puzzle will be labelled, and a million take about 0.6 GB of disk. --per-group K takes a sample."
                        : "The download stops as soon as the sample is complete.");
        try {
            return yes || terminal.confirm("Download?");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
