package oneply.lab.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import oneply.lab.play.Arbiter;
import oneply.lab.play.GameEnded;
import oneply.lab.play.Opening;
import oneply.lab.play.Pace;
import oneply.lab.play.UnfinishedGames;
import oneply.lab.player.Player;
import oneply.lab.run.Experiment;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.Seeds;
import oneply.rules.Color;

/** Plays pairs of games until the interval is narrow enough or a limit is reached. */
public final class RatingRun implements Experiment {
    private final RatingSettings settings;
    private final Player rated;
    private final Function<String, Player> opponents;
    private final List<Opening> shuffledBook;

    /**
     * Prepares the run.
     *
     * @param opponents gives the player for a rung's spec, from any thread
     */
    public RatingRun(RatingSettings settings, Player rated, Function<String, Player> opponents) {
        this.settings = settings;
        this.rated = rated;
        this.opponents = opponents;
        this.shuffledBook = new ArrayList<>(settings.book().openings());
        Seeds.shuffle(shuffledBook, Seeds.random(Seeds.derive(settings.seed(), "book")));
    }

    /** The rated player's colour in a game: White in the first of each pair. */
    public static Color ratedSide(long unit) {
        return unit % 2 == 0 ? Color.WHITE : Color.BLACK;
    }

    /** The opening of a pair, which depends only on the seed and the pair's number. */
    public Opening opening(long pair) {
        long lot = Seeds.derive(Seeds.derive(settings.seed(), "opening"), pair);
        return shuffledBook.get(
                settings.exhaustive() ? (int) pair : Seeds.random(lot).nextInt(shuffledBook.size()));
    }

    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        Schedule schedule = new Schedule(settings, context);
        UnfinishedGames unfinished = new UnfinishedGames(context.log(), schedule::add);
        Arbiter.Terms terms =
                new Arbiter.Terms(settings.asking(), settings.onRefusal(), settings.onExclusion(), settings.seed());
        Arbiter arbiter = new Arbiter(context, terms, unfinished, Pace.FULL_SPEED);
        context.inParallel(() -> {
            while (true) {
                schedule.add(play(arbiter, schedule.next()));
            }
        });
        return schedule.outcome().or(context.stop()::outcome).orElseThrow();
    }

    private GameEnded play(Arbiter arbiter, Schedule.Fixture fixture) throws InterruptedException {
        Player opponent = opponents.apply(fixture.opponent().spec());
        boolean ratedHasWhite = ratedSide(fixture.unit()) == Color.WHITE;
        return arbiter.play(
                fixture.unit(),
                ratedHasWhite ? rated : opponent,
                ratedHasWhite ? opponent : rated,
                opening(fixture.unit() / 2));
    }
}
