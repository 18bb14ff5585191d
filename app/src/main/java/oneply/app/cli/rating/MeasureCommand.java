package oneply.app.cli.rating;

import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.app.kinds.rating.LadderMeasurement;
import oneply.app.kinds.rating.LadderText;
import oneply.app.kinds.rating.Ratings;
import oneply.lab.rating.Ladder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "measure",
        description = "Play the matches between neighbouring rungs, each as a rating run.",
        footerHeading = "%nExample:%n",
        footer = "  oneply ladder measure --engine stockfish-lite --target 50")
final class MeasureCommand extends LabCommand {
    @Option(names = "--engine", paramLabel = "E", description = "The build to measure. Default: stockfish.")
    private String engine = "stockfish";

    @Option(names = "--target", paramLabel = "ELO", description = "The half-width of each link. Default: 50.")
    private double target = 50;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Ladder ladder;
        try (ProgressMeter progress = terminal.progress("Games in this link")) {
            ladder = new LadderMeasurement(lab.kind(Ratings.class), lab.runs()).measure(engine, target, progress);
        }
        terminal.result(ladder, () -> LadderText.render(ladder));
        return ExitStatus.DONE;
    }
}
