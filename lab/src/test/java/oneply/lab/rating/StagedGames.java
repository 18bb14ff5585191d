package oneply.lab.rating;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.EngineFault;
import oneply.lab.play.GameBegan;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.play.Opening;
import oneply.lab.player.Asking;
import oneply.lab.player.Pick;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Event;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.RunLog;
import oneply.rules.Color;
import oneply.rules.Game;
import oneply.rules.Position;

/** Rating runs through the real loop, between players who act out the result that a test sets for each game. */
class StagedGames implements RunLog {
    enum Result {
        WIN,
        DRAW,
        LOSS,
        REFUSAL,
        ENGINE_FAULT
    }

    private static final List<String> WHITE_MATES = List.of("e2e4", "f7f6", "d2d4", "g7g5", "d1h5");
    private static final List<String> BLACK_MATES = List.of("f2f3", "e7e5", "g2g4", "d8h4");
    private static final List<String> REPEATS = List.of("g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8");

    final MemoryLog log = new MemoryLog();
    final LongFunction<Result> results;
    private ThreadLocal<Long> unit = new ThreadLocal<>();

    StagedGames(LongFunction<Result> results) {
        this.results = results;
    }

    static RatingSettings settings(
            List<Rung> rungs, Double pilotStart, double target, int maxGames, OnExclusion onExclusion) {
        Book book = new Book("start", List.of(Opening.of("start", Game.from(Position.start()))));
        return new RatingSettings(
                "rated",
                setup("rated"),
                rungs,
                pilotStart,
                setup(rungs.get(0).spec()),
                target,
                maxGames,
                onExclusion,
                OnRefusal.EXCLUDE,
                Asking.DEFAULT,
                book,
                1);
    }

    static RatingSettings settings(double target, int maxGames, OnExclusion onExclusion) {
        return settings(List.of(new Rung("rung", "rung", 600.0, 100.0)), null, target, maxGames, onExclusion);
    }

    /** A game that is taken up again does not begin again, so the actors must be told which it is. */
    void resuming(long suspended) {
        unit = ThreadLocal.withInitial(() -> suspended);
    }

    Outcome run(RatingSettings settings, int concurrency) {
        return RunContext.unattended(this, new Limits(concurrency, null, null))
                .execute(new RatingRun(settings, actor("rated"), this::actor));
    }

    @Override
    public void commit(Event event) {
        if (event instanceof GameBegan) {
            unit.set(event.unit());
        }
        log.commit(event);
    }

    @Override
    public void stage(Event event) {
        log.stage(event);
    }

    @Override
    public void replay(Set<Class<? extends Event>> types, Consumer<Event> reader) {
        log.replay(types, reader);
    }

    private static PlayerSetup setup(String name) {
        return PlayerSetup.of(ModelDeclaration.inProcess(name, ModelDeclaration.Kind.LOCAL, "an actor", Set.of()));
    }

    private Player actor(String name) {
        return new Player() {
            @Override
            public PlayerSetup setup() {
                return StagedGames.setup(name);
            }

            @Override
            public Seat sit() {
                return turn -> act(turn.game());
            }
        };
    }

    private Pick act(Game game) throws EngineFault {
        Result result = results.apply(unit.get());
        if (result == Result.REFUSAL) {
            return new Pick.Refused("staged");
        }
        if (result == Result.ENGINE_FAULT) {
            throw new EngineFault("staged crash");
        }
        boolean whiteWins = (result == Result.WIN) == (RatingRun.ratedSide(unit.get()) == Color.WHITE);
        List<String> script = result == Result.DRAW ? REPEATS : whiteWins ? WHITE_MATES : BLACK_MATES;
        return Pick.Played.plainly(game.position().parseUci(script.get(game.plies())), Pick.Source.ENGINE);
    }
}
