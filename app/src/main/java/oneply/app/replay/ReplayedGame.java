package oneply.app.replay;

import java.util.List;
import oneply.rules.Ending;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.pgn.PgnEntry;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one game. A refused game has an {@code error}, and no plies, position, ending or result.
 *
 * @param game its place in the file, from 1
 * @param line where it starts, or where it goes wrong
 * @param result as the file gives it
 * @param ending why the rules end the game in its last position, if they do
 */
public record ReplayedGame(
        long game,
        long line,
        String white,
        String black,
        @Nullable String result,
        @Nullable Integer plies,
        @Nullable String fen,
        @Nullable String ending,
        @Nullable String error,
        List<String> warnings) {

    static ReplayedGame of(long number, PgnEntry entry) {
        String white = entry.tags().getOrDefault("White", "?");
        String black = entry.tags().getOrDefault("Black", "?");
        if (entry instanceof PgnEntry.Read read) {
            Game game = read.pgn().game();
            return new ReplayedGame(
                    number,
                    entry.line(),
                    white,
                    black,
                    read.pgn().result(),
                    game.plies(),
                    Fen.write(game.position()),
                    game.ending().map(Ending::label).orElse(null),
                    null,
                    read.warnings());
        }
        String reason = ((PgnEntry.Refused) entry).reason();
        return new ReplayedGame(number, entry.line(), white, black, null, null, null, null, reason, List.of());
    }
}
