package oneply.app.cli.rating;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Terminal;
import oneply.app.cli.TerminalCommand;
import oneply.app.kinds.rating.OutsideRating;
import oneply.app.kinds.rating.RatingHeadline;
import oneply.lab.fault.BadInputException;
import oneply.lab.rating.OutsideGames;
import oneply.lab.rating.Rating;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gives the rating interval for games played elsewhere. */
@Command(
        name = "elo",
        description = "The Elo interval for pair counts, or for a paired PGN from fastchess or cutechess.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply elo --pairs 10,5,21,4,10", "  oneply elo match.pgn --player MyEngine"})
public final class EloCommand extends TerminalCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE.pgn",
            description = "Games in pairs: each opening with both colours.")
    private @Nullable Path file;

    @Option(names = "--player", paramLabel = "NAME", description = "Whose rating, as the file names them.")
    private @Nullable String player;

    @Option(names = "--opponent", paramLabel = "NAME", description = "Count only the games against this player.")
    private @Nullable String opponent;

    @Option(
            names = "--pairs",
            split = ",",
            paramLabel = "N",
            description = "How many pairs scored 0, 0.5, 1, 1.5 and 2 points.")
    private @Nullable List<Integer> pairs;

    @Override
    protected int run(Terminal terminal) throws IOException {
        OutsideRating result = rate();
        for (OutsideGames.Match match : result.matches()) {
            if (match.problem() != null) {
                terminal.note("Warning: the games "
                        + (result.matches().size() > 1 ? "of the match at line " + match.line() + " " : "")
                        + "do not all pair up: " + match.problem() + ". Only the pairs before it count, which leaves "
                        + match.unusedGames() + " unused.");
            }
        }
        result.cautions().forEach(caution -> terminal.note("Warning: " + caution));
        terminal.result(result, () -> text(result));
        return ExitStatus.DONE;
    }

    private static String text(OutsideRating result) {
        Function<Rating, String> headline = rating -> RatingHeadline.of(
                requireNonNullElse(result.player(), "The player"),
                requireNonNullElse(result.opponent(), "its opponent"),
                rating);
        List<String> lines = new ArrayList<>();
        if (result.matches().size() > 1) {
            result.matches()
                    .forEach(match -> lines.add("Match at line " + match.line() + ": pairs "
                            + match.rating().pairs() + ". " + headline.apply(match.rating())));
        }
        lines.add("Pairs " + result.rating().pairs() + ", by the "
                + result.rating().method() + " method");
        lines.add(headline.apply(result.rating()));
        return String.join("\n", lines);
    }

    private OutsideRating rate() throws IOException {
        if (pairs != null && file == null) {
            return OutsideRating.ofPairs(pairs);
        }
        if (pairs == null && file != null && player != null) {
            return OutsideRating.ofPgn(file, player, opponent);
        }
        throw new BadInputException("give either --pairs n0,n1,n2,n3,n4, or a PGN file with --player NAME");
    }
}
