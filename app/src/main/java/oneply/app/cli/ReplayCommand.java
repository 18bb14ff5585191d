package oneply.app.cli;

import java.nio.file.Path;
import oneply.app.replay.Replay;
import oneply.app.replay.ReplayedGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Check each game of a PGN file against the rules.",
        footer = "%nA game that is illegal or not standard chess is refused and the others are still checked. "
                + "The exit status is then 1, or 2 if no game was legal.%n%nExample:%n  oneply replay games.pgn")
final class ReplayCommand extends TerminalCommand {
    @Parameters(paramLabel = "FILE.pgn", description = "Plain, gzip or zstd.")
    private Path file;

    @Override
    protected int run(Terminal terminal) {
        Replay replay = Replay.of(file, game -> show(game, terminal));
        if (replay.strayLines() > 0) {
            terminal.note(at(replay.firstStrayLine()) + "skipped text that belongs to no game"
                    + (replay.strayLines() > 1 ? " (" + replay.strayLines() + " lines in all)" : ""));
        }
        long legal = replay.games() - replay.refused();
        terminal.note(replay.games() + (replay.games() == 1 ? " game: " : " games: ") + legal + " legal, "
                + replay.refused() + " refused.");
        if (replay.refused() == 0) {
            return ExitStatus.DONE;
        }
        return legal > 0 ? ExitStatus.FAILED : ExitStatus.BAD_INPUT;
    }

    private void show(ReplayedGame game, Terminal terminal) {
        String name = "game " + game.game() + " (" + game.white() + " - " + game.black() + ")";
        terminal.result(game, () -> name + ": " + outcome(game));
        if (game.error() != null) {
            terminal.note(at(game.line()) + name + " is refused: " + game.error());
        }
        game.warnings().forEach(warning -> terminal.note(at(game.line()) + name + ": " + warning));
    }

    private static String outcome(ReplayedGame game) {
        if (game.error() != null) {
            return "refused";
        }
        String ending = game.ending() == null ? "" : ", " + game.ending();
        return game.result() + " after " + game.plies() + " plies" + ending + "; " + game.fen();
    }

    private String at(long line) {
        return file + ", line " + line + ": ";
    }
}
