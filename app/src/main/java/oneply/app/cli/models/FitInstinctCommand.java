package oneply.app.cli.models;

import java.nio.file.Path;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.app.models.InstinctWeights;
import oneply.lab.instinct.InstinctFit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fit-instinct",
        hidden = true,
        description = "Fit the weights of the baseline instinct. The defaults give the shipped ones, byte for byte.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = "  oneply models fit-instinct --part play --out play.bin")
final class FitInstinctCommand extends LabCommand {
    @Option(names = "--out", paramLabel = "FILE", required = true, description = "A new file for the weights.")
    private Path file = Path.of("");

    @Option(names = "--part", paramLabel = "P", description = "Which network: mates or play. Default: mates.")
    InstinctWeights.Part part = InstinctWeights.Part.MATES;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the games and the fit. Default: ${DEFAULT-VALUE}.")
    long seed = InstinctFit.DEFAULT_SEED;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games of self-play. Default: " + InstinctFit.MATE_GAMES + " for mates, "
                    + InstinctFit.PLAY_GAMES + " for play.")
    private @Nullable Integer games;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        int positions;
        try (ProgressMeter progress = terminal.progress("Playing", "Nothing was written.")) {
            positions = InstinctWeights.write(file, part, seed, games, lab.sets(), lab.engines(), progress);
        }
        terminal.result(Map.of("positions", positions), () -> "Fitted on " + positions + " positions: " + file);
        return ExitStatus.DONE;
    }
}
