package oneply.app.cli.sets;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.lab.sets.OrdinaryPositions;
import oneply.lab.sets.SelfPlaySets;
import oneply.store.sets.SetSummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Make matched sets from weak self-play. The defaults give the shipped sets, byte for byte.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply sets generate --out rebuilt",
            "  oneply sets generate --seed 7 --per-group 500 --name fresh",
            "  oneply sets generate --ordinary --seed 7 --per-group 200"
        })
final class GenerateCommand extends LabCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds the games. Default: ${DEFAULT-VALUE}.")
    long seed = SelfPlaySets.DEFAULT_SEED;

    @Option(
            names = "--per-group",
            paramLabel = "K",
            description = "Positions in each of the four sets. Default: " + SelfPlaySets.DEFAULT_SIZE + ", or "
                    + OrdinaryPositions.DEFAULT_SIZE + " with --ordinary.")
    private @Nullable Integer perGroup;

    @Option(
            names = "--ordinary",
            description = "Make one set of undecided middlegames and endgames, with their scores, for `oneply grade`.")
    private boolean ordinary;

    @Option(names = "--name", paramLabel = "PREFIX", description = "Name the sets PREFIX-mate1 and so on.")
    private @Nullable String prefix;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the files here instead of the data folder.")
    private @Nullable Path folder;

    @Option(names = "--overwrite", description = "Replace sets of the same names.")
    private boolean overwrite;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        int size = Objects.requireNonNullElse(
                perGroup, ordinary ? OrdinaryPositions.DEFAULT_SIZE : SelfPlaySets.DEFAULT_SIZE);
        List<SetSummary> sets;
        try (ProgressMeter progress = terminal.progress("Generating", SetsCommand.UNFINISHED)) {
            sets = ordinary
                    ? List.of(
                            lab.sets().generateOrdinary(lab.engines(), seed, size, prefix, folder, overwrite, progress))
                    : lab.sets().generate(seed, size, prefix, folder, overwrite, progress);
        }
        terminal.result(sets, () -> SetListText.render(sets));
        return ExitStatus.DONE;
    }
}
