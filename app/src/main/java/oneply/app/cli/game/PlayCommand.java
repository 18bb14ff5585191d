package oneply.app.cli.game;

import java.time.Duration;
import oneply.app.Laboratory;
import oneply.app.cli.RunCommand;
import oneply.app.kinds.game.GameRequest;
import oneply.app.kinds.game.Games;
import oneply.app.runs.RunPlan;
import picocli.CommandLine.Command;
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
public final class PlayCommand extends RunCommand<GameRequest> {
    @Option(names = "--delay", paramLabel = "MS", description = "Wait this long before each move. Default: 0.")
    private int delayMs;

    PlayCommand() {
        super(Games.class, GameRequest.class);
    }

    @Override
    protected RunPlan plan(Laboratory lab, GameRequest request) {
        return lab.kind(Games.class).plan(request, stop -> stop.pause(Duration.ofMillis(delayMs)));
    }
}
