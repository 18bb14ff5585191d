package oneply.lab.play;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import oneply.lab.player.Player;
import oneply.lab.run.Experiment;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;

/** A run of one game. */
public record SingleGame(GameSettings settings, Player white, Player black, Pace pace) implements Experiment {
    public static final long UNIT = 0;

    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        AtomicReference<GameEnded> earlier = new AtomicReference<>();
        UnfinishedGames unfinished = new UnfinishedGames(context.log(), earlier::set);
        GameEnded ended = earlier.get();
        if (ended == null) {
            Arbiter.Terms terms =
                    new Arbiter.Terms(settings.asking(), settings.onRefusal(), OnExclusion.END, settings.seed());
            ended = new Arbiter(context, terms, unfinished, pace)
                    .play(UNIT, white, black, new Opening("", settings.fen(), List.of()));
        }
        Exclusion exclusion = ended.exclusion();
        return exclusion == null ? Outcome.COMPLETED : new Outcome(StopReason.EXCLUSION, exclusion.cause());
    }
}
