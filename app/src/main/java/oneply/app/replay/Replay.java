package oneply.app.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import oneply.lab.fault.BadInputException;
import oneply.rules.pgn.PgnEntry;
import oneply.rules.pgn.PgnReader;
import oneply.store.files.TextFile;

/**
 * The totals of a replayed file.
 *
 * @param strayLines how many lines belong to no game, the first being {@code firstStrayLine}
 */
public record Replay(long games, long refused, long strayLines, long firstStrayLine) {

    /** Replays a file of any size, handing over each game as soon as it is checked. */
    public static Replay of(Path file, Consumer<ReplayedGame> each) {
        long games = 0;
        long refused = 0;
        try (TextFile text = TextFile.open(file)) {
            PgnReader reader = new PgnReader(text);
            for (Optional<PgnEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
                refused += next.get() instanceof PgnEntry.Refused ? 1 : 0;
                each.accept(ReplayedGame.of(++games, next.get()));
            }
            if (games == 0) {
                throw new BadInputException(
                        file + " holds no game. PGN has tags such as [White \"Name\"] and moves such as 1. e4 e5.");
            }
            return new Replay(games, refused, reader.strayLines(), reader.firstStrayLine());
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
