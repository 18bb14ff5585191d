package oneply.app.cli.rating;

import java.io.PrintWriter;
import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.cli.RunCommand;
import oneply.app.cli.game.GameOptions;
import oneply.app.kinds.rating.BookFile;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.runs.RunPlan;
import oneply.lab.play.OnExclusion;
import oneply.lab.rating.Book;
import oneply.lab.run.Estimate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Starts a rating run. */
@Command(
        name = "rate",
        description = "Play pairs of games until the Elo interval is narrow enough.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply rate --model one-ply",
            "  oneply rate --model jev --reference stockfish:elo=1320,random=0.6 --max-cost 1"
        })
public final class RateCommand extends RunCommand {
    @Option(names = "--model", required = true, paramLabel = "M", description = "The player to rate.")
    private String model;

    @Option(
            names = "--reference",
            paramLabel = "auto|P",
            description = "The opponent. Default: auto, a rung of the ladder that a pilot chooses.")
    private @Nullable String reference;

    @Option(names = "--target", paramLabel = "ELO", description = "Stop at this half-width. Default: 100.")
    private @Nullable Double target;

    @Option(
            names = "--max-games",
            paramLabel = "G",
            description = "The most games, the pilot's 12 included. Default: 1000.")
    private @Nullable Integer maxGames;

    @Option(
            names = "--on-exclusion",
            paramLabel = "E",
            description = "end the run (default), or bound: go on with worst-case bounds.")
    private @Nullable OnExclusion onExclusion;

    @Option(
            names = {"--book", "--openings"},
            paramLabel = "FILE",
            description = "Your own openings, as PGN or EPD.")
    private @Nullable Path book;

    @Option(
            names = "--book-plies",
            paramLabel = "N",
            description = "Take only the first N plies of each game in the book.")
    private @Nullable Integer bookPlies;

    @Spec
    private CommandSpec spec;

    @Mixin
    private GameOptions options;

    @Override
    protected RunPlan plan(Laboratory lab) {
        return lab.ratings().plan(request());
    }

    @Override
    protected Estimate estimate(Laboratory lab) {
        return lab.ratings().estimate(request());
    }

    private RatingRequest request() {
        Book openings = book == null ? null : BookFile.read(book, bookPlies, this::warn);
        return new RatingRequest(model, reference, target, maxGames, onExclusion, openings, options.terms(seed));
    }

    private void warn(String warning) {
        PrintWriter err = spec.commandLine().getErr();
        err.println("Warning: " + warning);
        err.flush();
    }
}
