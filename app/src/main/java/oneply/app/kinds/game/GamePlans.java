package oneply.app.kinds.game;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import oneply.app.engines.Engines;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.app.runs.Steering;
import oneply.lab.engine.EnginePositions;
import oneply.lab.play.GameEstimate;
import oneply.lab.play.GameSettings;
import oneply.lab.play.Opening;
import oneply.lab.play.Pace;
import oneply.lab.play.Person;
import oneply.lab.play.PersonGame;
import oneply.lab.play.SingleGame;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Estimate;
import oneply.lab.run.Experiment;
import oneply.rules.Fen;
import oneply.rules.Position;

/**
 * Plans single games at a pace.
 *
 * @param seatsPerson whether a side may be a person, whose moves only a server can take
 */
record GamePlans(Models models, Engines engines, boolean seatsPerson) implements Steering<GameRequest, GameSettings> {
    /** A game that waits this long for a person stops, so that it does not hold its engines for ever. */
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    @Override
    public RunPlan plan(GameRequest request, Pace pace) {
        return new Lineup(models::open, engines).handOver(lineup -> plan(game(request, lineup, pace), lineup));
    }

    @Override
    public Estimate estimate(GameRequest request) {
        try (Lineup lineup = new Lineup(models::preview, engines)) {
            SingleGame game = game(request, lineup, Pace.FULL_SPEED);
            GameSettings settings = game.settings();
            return GameEstimate.of(
                    game.white(),
                    game.black(),
                    new Opening("", settings.fen(), List.of()),
                    settings.asking(),
                    settings.seed(),
                    1);
        }
    }

    @Override
    public RunPlan continuation(GameSettings settings, Pace pace) {
        Person person = new Person(PATIENCE);
        return new Lineup(models::open, engines).handOver(lineup -> {
            Function<PlayerSetup, Player> again =
                    setup -> seatsPerson && Person.is(setup) ? person : lineup.reopen(setup, settings.asking());
            return plan(
                    new SingleGame(settings, again.apply(settings.white()), again.apply(settings.black()), pace),
                    lineup);
        });
    }

    @Override
    public boolean hasPerson(GameSettings settings) {
        return playedByPerson(settings);
    }

    static boolean playedByPerson(GameSettings settings) {
        return Person.is(settings.white()) || Person.is(settings.black());
    }

    private SingleGame game(GameRequest request, Lineup lineup, Pace pace) {
        String fen = Fen.write(request.fen() == null ? Position.start() : Fen.parse(request.fen()));
        Person person = new Person(PATIENCE);
        Function<String, Player> player =
                spec -> seatsPerson && spec.equals(Person.SPEC) ? person : lineup.player(spec);
        Player white = player.apply(request.white());
        Player black = player.apply(request.black());
        Stream.of(white, black)
                .forEach(each ->
                        EnginePositions.requirePlayable(each.setup().engine(), Fen.parse(fen), "this position"));
        GameTerms terms = request.terms();
        GameSettings settings = new GameSettings(
                white.setup(), black.setup(), fen, terms.asking(), terms.onRefusal(), terms.seedOrFresh());
        return new SingleGame(settings, white, black, pace);
    }

    private static RunPlan plan(SingleGame game, Lineup lineup) {
        Player seated = game.white() instanceof Person ? game.white() : game.black();
        Experiment experiment = seated instanceof Person person ? new PersonGame(game, person) : game;
        return new RunPlan(Games.NAME, game.settings(), experiment, lineup.models(), 1, lineup::close);
    }
}
