package oneply.app.server.background;

import java.util.List;
import java.util.function.Function;
import oneply.app.engines.Engines;
import oneply.app.kinds.game.GameRequest;
import oneply.app.kinds.game.GameTerms;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.Lineup;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.lab.play.GameEstimate;
import oneply.lab.play.GameSettings;
import oneply.lab.play.Opening;
import oneply.lab.play.Person;
import oneply.lab.play.PersonGame;
import oneply.lab.play.SingleGame;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Estimate;
import oneply.rules.Fen;
import oneply.rules.Position;

/** Plans games for a {@link Board}, with a person on either side or none. */
public final class GamePlans {
    private final Models models;
    private final Engines engines;
    private final Games games;

    public GamePlans(Models models, Engines engines, Games games) {
        this.models = models;
        this.engines = engines;
        this.games = games;
    }

    /** A dry run: no key is needed, and no model is called. */
    public Estimate estimate(GameRequest request) {
        if (!hasPerson(request)) {
            return games.estimate(request);
        }
        try (Lineup lineup = new Lineup(models::preview, engines)) {
            SingleGame game = game(request, lineup, new Board(new RemoteControl.State(false, 0)));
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

    RunPlan plan(GameRequest request, Board board) {
        return hasPerson(request)
                ? withPerson(board, lineup -> game(request, lineup, board))
                : games.plan(request, board.control());
    }

    RunPlan continuation(GameSettings settings, Board board) {
        if (!hasPerson(settings)) {
            return games.continuation(settings, board.control());
        }
        return withPerson(board, lineup -> {
            Function<PlayerSetup, Player> again =
                    setup -> Person.is(setup) ? board.person() : lineup.reopen(setup, settings.asking());
            return new SingleGame(
                    settings, again.apply(settings.white()), again.apply(settings.black()), board.control());
        });
    }

    static boolean hasPerson(GameSettings settings) {
        return Person.is(settings.white()) || Person.is(settings.black());
    }

    private static boolean hasPerson(GameRequest request) {
        return request.white().equals(Person.SPEC) || request.black().equals(Person.SPEC);
    }

    private RunPlan withPerson(Board board, Function<Lineup, SingleGame> seating) {
        return new Lineup(models::open, engines).handOver(lineup -> {
            SingleGame game = seating.apply(lineup);
            return new RunPlan(
                    Games.KIND,
                    game.settings(),
                    new PersonGame(game, board.person()),
                    lineup.models(),
                    1,
                    lineup::close);
        });
    }

    private static SingleGame game(GameRequest request, Lineup lineup, Board board) {
        String fen = Fen.write(request.fen() == null ? Position.start() : Fen.parse(request.fen()));
        Function<String, Player> player = spec -> spec.equals(Person.SPEC) ? board.person() : lineup.player(spec);
        Player white = player.apply(request.white());
        Player black = player.apply(request.black());
        GameTerms terms = request.terms();
        GameSettings settings = new GameSettings(
                white.setup(), black.setup(), fen, terms.asking(), terms.refusalRule(), terms.seedOrFresh());
        return new SingleGame(settings, white, black, board.control());
    }
}
