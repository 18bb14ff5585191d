package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.kinds.game.GameDetail;
import oneply.app.kinds.rating.GameBrowser;
import oneply.app.kinds.rating.Ladders;
import oneply.app.kinds.rating.Ratings;
import oneply.app.kinds.rating.Results;
import oneply.app.runs.RunView;
import oneply.lab.rating.RatedGame;
import oneply.lab.rating.Rung;

/** A run's games, the table of ratings and the ladders. Anybody may read them. */
record RatingRoutes(Laboratory lab, SharedReplies shared) {
    private record Rungs(String engine, String title, List<Rung> rungs) {}

    List<Route> all() {
        return List.of(
                Route.get(
                                "/runs/{id}/games",
                                call -> shared.reply(call, () -> games().list(call.id()), games -> games),
                                named("listGames", "A rating's games, in launch order")
                                        .gives(Shape.listOf(RatedGame.class)))
                        .openToVisitors(),
                Route.get(
                                "/runs/{id}/games/{unit}",
                                this::game,
                                named("showGame", "One game with all its moves; a single game is unit 0")
                                        .gives(Shape.of(GameDetail.class).named("Game")))
                        .openToVisitors(),
                Route.get(
                                "/runs/{id}/games/{unit}/pgn",
                                this::pgn,
                                named("exportGame", "Download one game").gives("application/x-chess-pgn", Shape.TEXT))
                        .openToVisitors(),
                Route.get(
                                "/results",
                                call -> shared.reply(call, lab.kind(Ratings.class)::results, results -> results),
                                named("results", "Every rating run started, like with like")
                                        .gives(Results.class))
                        .openToVisitors(),
                Route.get(
                                "/ladders",
                                RatingRoutes::ladders,
                                named("ladders", "The ladder of each Stockfish build, weakest rung first")
                                        .gives(Shape.listOf(Rungs.class)))
                        .openToVisitors());
    }

    private GameBrowser games() {
        return lab.kind(Ratings.class).games();
    }

    private void game(Call call) throws IOException, InterruptedException {
        shared.reply(
                call, () -> games().edition(call.id(), call.unit()), edition -> games().game(call.id(), call.unit()));
    }

    private void pgn(Call call) {
        RunView<?, ?> run = call.permitted(lab.runs().show(call.id()));
        String pgn = games().pgn(run, call.unit());
        call.attach("oneply-" + run.id() + "-" + call.unit() + ".pgn", "application/x-chess-pgn");
        call.http().result(pgn.getBytes(UTF_8));
    }

    private static void ladders(Call call) throws IOException {
        call.reply(Ladders.shipped().stream()
                .map(ladder -> new Rungs(ladder.engine(), ladder.title(), ladder.rungs()))
                .toList());
    }
}
