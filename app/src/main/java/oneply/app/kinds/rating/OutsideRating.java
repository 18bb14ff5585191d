package oneply.app.kinds.rating;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import oneply.lab.fault.BadInputException;
import oneply.lab.rating.OutsideGames;
import oneply.lab.rating.Rating;
import oneply.lab.stats.PairCounts;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnReader;
import oneply.store.files.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * The interval for games that were played anywhere.
 *
 * @param problem the first game that did not pair up; it and all after it in its match are {@code unusedGames}
 * @param cautions what makes the counted pairs doubtful
 * @param matches those of a file, whose pairs are added
 */
public record OutsideRating(
        Rating rating,
        @Nullable String player,
        @Nullable String opponent,
        int unusedGames,
        @Nullable String problem,
        List<String> cautions,
        List<OutsideGames.Match> matches) {

    public static OutsideRating ofPairs(List<Integer> counts) {
        if (counts.size() != 5 || counts.stream().anyMatch(count -> count < 0)) {
            throw new BadInputException(
                    "--pairs takes five counts, none negative: the pairs that scored 0, 0.5, 1, 1.5 and 2 points");
        }
        return new OutsideRating(Rating.of(PairCounts.of(counts)), null, null, 0, null, List.of(), List.of());
    }

    public static OutsideRating ofPgn(Path file, String player, @Nullable String opponent) throws IOException {
        OutsideGames games = new OutsideGames(player, opponent);
        try (TextFile text = TextFile.open(file)) {
            PgnReader reader = new PgnReader(text);
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                games.add(entry.get());
            }
        }
        try {
            OutsideGames.Paired paired = games.pairUp();
            return new OutsideRating(
                    Rating.of(paired.counts()),
                    player,
                    paired.opponent(),
                    paired.unusedGames(),
                    paired.problem(),
                    paired.cautions(),
                    paired.matches());
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
    }
}
