package oneply.app.cli.game;

import java.time.Duration;
import java.util.function.Consumer;
import oneply.app.Laboratory;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.game.GameRequest;
import oneply.app.runs.RunPlan;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays one game in the terminal. */
@Command(
        name = "play",
        description = "Watch one game, with every probability.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply play --white jev --black random",
            "  oneply play --white one-ply --black stockfish:elo=1320,random=0.4 --delay 500"
        })
public final class PlayCommand extends RunCommand {
    @Option(names = "--white", required = true, paramLabel = "P", description = "A model, a baseline or an engine.")
    private String white;

    @Option(names = "--black", required = true, paramLabel = "P", description = "Likewise.")
    private String black;

    @Option(names = "--fen", paramLabel = "FEN", description = "Start from this position.")
    private @Nullable String fen;

    @Option(names = "--delay", paramLabel = "MS", description = "Wait this long before each move. Default: 0.")
    private int delayMs;

    @Mixin
    private GameOptions options;

    @Override
    protected RunPlan plan(Laboratory lab) {
        return lab.games().plan(request(), stop -> stop.pause(Duration.ofMillis(delayMs)));
    }

    @Override
    protected Estimate estimate(Laboratory lab) {
        return lab.games().estimate(request());
    }

    @Override
    protected Consumer<Event> watcher(Terminal terminal) {
        return new LiveGame(terminal);
    }

    private GameRequest request() {
        return new GameRequest(white, black, fen, options.terms(seed));
    }
}
