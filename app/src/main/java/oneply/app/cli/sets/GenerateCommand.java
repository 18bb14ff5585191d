package oneply.app.cli.sets;

import java.nio.file.Path;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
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
        footer = {"  oneply sets generate --out rebuilt", "  oneply sets generate --seed 7 --per-group 500 --name fresh"
        })
final class GenerateCommand extends LabCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds the games. Default: ${DEFAULT-VALUE}.")
    long seed = SelfPlaySets.DEFAULT_SEED;

    @Option(
            names = "--per-group",
            paramLabel = "K",
            description = "Positions in each of the four sets. Default: ${DEFAULT-VALUE}.")
    int perGroup = SelfPlaySets.DEFAULT_SIZE;

    @Option(names = "--name", paramLabel = "PREFIX", description = "Name the sets PREFIX-mate1 and so on.")
    private @Nullable String prefix;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the files here instead of the data folder.")
    private @Nullable Path folder;

    @Option(names = "--overwrite", description = "Replace sets of the same names.")
    private boolean overwrite;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        List<SetSummary> sets;
        try (ProgressMeter progress = terminal.progress("Generating", SetsCommand.UNFINISHED)) {
            sets = lab.sets().generate(seed, perGroup, prefix, folder, overwrite, progress);
        }
        terminal.result(sets, () -> SetListText.render(sets));
        return ExitStatus.DONE;
    }
}
