package oneply.app.kinds.game;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import oneply.app.report.Ply;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Identity;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.live.Feed;
import oneply.app.server.live.Readings;
import oneply.lab.fault.NotReadyException;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.play.Moved;
import oneply.lab.play.Person;
import oneply.lab.play.PersonGame;
import oneply.lab.play.Scoresheet;
import oneply.lab.play.SingleGame;
import oneply.lab.run.Ended;
import oneply.lab.run.Status;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.store.journal.StoredEvent;
import org.jspecify.annotations.Nullable;

/** Takes a person's moves, and checks each against the game in the journal. */
public final class PersonMoves {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Function<String, RunView<GameSettings, GameSummary>> games;
    private final BackgroundRuns background;
    private final Accounts accounts;
    private final Readings readings;

    /**
     * Where a person's game stands.
     *
     * @param yours whether the caller is that person
     * @param ply the number of the next move
     * @param legal empty unless the game is {@code waiting} for the person
     */
    public record Standing(boolean yours, boolean waiting, int ply, String fen, List<Ply> legal) {}

    public PersonMoves(Runs runs, Games kind, BackgroundRuns background, Accounts accounts, Readings readings) {
        this.games = id -> runs.show(id, kind);
        this.background = background;
        this.accounts = accounts;
        this.readings = readings;
    }

    public Standing standing(String id, Identity who) {
        RunView<GameSettings, GameSummary> run = games.apply(id);
        Game game = game(run);
        Position position = game.position();
        boolean waiting = waitingFor(run, game).isPresent();
        return new Standing(
                GamePlans.playedByPerson(run.settings())
                        && accounts.startedBy(run.events().id(), who),
                waiting,
                game.plies() + 1,
                Fen.write(position),
                waiting
                        ? position.legalMoves().stream()
                                .map(move -> Ply.of(position, move))
                                .toList()
                        : List.of());
    }

    /**
     * Returns the move once it is committed.
     *
     * @param ply the number that the caller expects the move to have; null for whatever is next
     */
    public Moved play(String id, String uci, @Nullable Integer ply, Identity who) throws InterruptedException {
        RunView<GameSettings, GameSummary> run = games.apply(id);
        long before = run.events().lastNumber();
        Game game = game(run);
        Person person = requireTurn(run, game, who);
        int next = game.plies() + 1;
        if (ply != null && ply != next) {
            throw new NotReadyException("the next move is ply " + next + ", not " + ply);
        }
        Move move = game.position().parseUci(uci);
        hand(person, next, move);
        return await(run, before, "moved", Moved.class, moved -> moved.ply() == next);
    }

    /** Returns once the game is over. */
    public void resign(String id, Identity who) throws InterruptedException {
        RunView<GameSettings, GameSummary> run = games.apply(id);
        long before = run.events().lastNumber();
        Game game = game(run);
        hand(requireTurn(run, game, who), game.plies() + 1, null);
        var unused = await(
                run, before, "ended", Ended.class, ended -> ended.outcome().status() == Status.FINISHED);
    }

    private static Game game(RunView<GameSettings, GameSummary> run) {
        return Scoresheet.of(run.events().unit(SingleGame.UNIT))
                .map(Scoresheet::game)
                .orElseGet(() -> Game.from(Fen.parse(run.settings().fen())));
    }

    private Optional<Person> waitingFor(RunView<GameSettings, GameSummary> run, Game game) {
        GameSettings settings = run.settings();
        boolean due = game.ending().isEmpty()
                && Person.is(game.position().turn() == Color.WHITE ? settings.white() : settings.black())
                && run.events().status() == Status.RUNNING;
        return background
                .experiment(run.id())
                .map(playing -> due && playing instanceof PersonGame seated ? seated.person() : null);
    }

    private Person requireTurn(RunView<GameSettings, GameSummary> run, Game game, Identity who) {
        if (!GamePlans.playedByPerson(run.settings())) {
            throw new NotReadyException("no person plays in run " + run.events().id());
        }
        background.requireStarter(run.events().id(), who);
        return waitingFor(run, game)
                .orElseThrow(() -> new NotReadyException(
                        switch (run.events().status()) {
                            case RUNNING -> "it is not your turn";
                            case FINISHED -> "the game is over";
                            case STOPPED, FAILED, INTERRUPTED -> "the game is not running. Resume it first.";
                        }));
    }

    private static void hand(Person person, int ply, @Nullable Move move) {
        if (!person.hand(ply, move)) {
            throw new NotReadyException("ply " + ply + " has been played already");
        }
    }

    private <E> E await(RunView<?, ?> run, long after, String name, Class<E> type, Predicate<E> wanted)
            throws InterruptedException {
        Feed feed = readings.feed(run);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Feed.News news = new Feed.News(after, Status.RUNNING);
        while (news.status() == Status.RUNNING && System.nanoTime() - deadline < 0) {
            long seen = news.through();
            news = feed.await(seen, PATIENCE);
            for (StoredEvent stored : feed.events(Math.max(seen, after), news.through(), Set.of(name), null)) {
                E event = type.cast(stored.event());
                if (wanted.test(event)) {
                    return event;
                }
            }
        }
        throw new NotReadyException("the game stopped before it took this. Resume it, and try again.");
    }
}
