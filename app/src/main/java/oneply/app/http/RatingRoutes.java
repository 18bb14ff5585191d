package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.rating.GameBrowser;
import oneply.app.kinds.rating.Ladders;
import oneply.app.kinds.rating.Ratings;
import oneply.app.runs.RunView;
import oneply.lab.rating.Rung;

/** A run's games, the table of ratings and the ladders. Anybody may read them. */
record RatingRoutes(Laboratory lab, SharedReplies shared) {
    private record Rungs(String engine, String title, List<Rung> rungs) {}

    List<Route> all() {
        return List.of(
                Route.get("/runs/{id}/games", call -> shared.reply(call, () -> games().list(call.id()), games -> games))
                        .openToVisitors(),
                Route.get("/runs/{id}/games/{unit}", this::game).openToVisitors(),
                Route.get("/runs/{id}/games/{unit}/pgn", this::pgn).openToVisitors(),
                Route.get("/results", call -> shared.reply(call, lab.kind(Ratings.class)::results, results -> results))
                        .openToVisitors(),
                Route.get("/ladders", RatingRoutes::ladders).openToVisitors());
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
