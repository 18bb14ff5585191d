package oneply.app.cli.rating;

import java.nio.file.Path;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.rating.BookFile;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.kinds.rating.Ratings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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
public final class RateCommand extends RunCommand<RatingRequest> {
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

    RateCommand() {
        super(Ratings.class, RatingRequest.class);
    }

    @Override
    protected RatingRequest complete(RatingRequest request, Terminal terminal) {
        return book == null
                ? request
                : request.withBook(BookFile.read(book, bookPlies, warning -> terminal.note("Warning: " + warning)));
    }
}
