package oneply.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import oneply.lab.fault.BadInputException;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Perft;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "perft",
        description = "Count the move paths of a given length, by first move and then in all.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply perft 5", "  oneply perft 4 --fen \"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\""})
final class PerftCommand extends TerminalCommand {
    @Parameters(paramLabel = "DEPTH", description = "The length, in plies.")
    private int depth;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position, in quotes. Default: the start.")
    private @Nullable String fen;

    record Count(String fen, int depth, Map<String, Long> moves, long nodes) {}

    @Override
    protected int run(Terminal terminal) {
        if (depth < 0 || depth > Perft.MAX_DEPTH) {
            throw new BadInputException("DEPTH must be from 0 to " + Perft.MAX_DEPTH + ", not " + depth + ".");
        }
        Position position = position();
        Map<String, Long> moves = new LinkedHashMap<>();
        long nodes = Perft.divide(position, depth, (move, count) -> {
            moves.put(move.uci(), count);
            if (!terminal.json()) {
                terminal.print(move.uci() + ": " + count);
            }
        });
        terminal.result(new Count(Fen.write(position), depth, moves, nodes), () -> Long.toString(nodes));
        return ExitStatus.DONE;
    }

    private Position position() {
        try {
            return fen == null ? Position.start() : Fen.parse(fen);
        } catch (ChessInputException e) {
            throw new BadInputException("--fen: " + e.getMessage() + ".", e);
        }
    }
}
