package oneply.app.http;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.PersonMoves;

/** A person's side of a game. */
record GameRoutes(PersonMoves moves, RunRoutes runs) {
    GameRoutes(Laboratory lab, RunRoutes runs) {
        this(
                new PersonMoves(
                        lab.runs(), lab.kind(Games.class), runs.background().runs(), lab.accounts(), lab.readings()),
                runs);
    }

    List<Route> all() {
        return List.of(
                Route.get("/runs/{id}/turn", call -> call.reply(moves.standing(call.id(), call.who())))
                        .openToVisitors(),
                Route.post("/runs/{id}/moves", this::move),
                Route.post("/runs/{id}/resign", this::resign));
    }

    private void move(Call call) throws IOException, InterruptedException {
        Fields body = call.body();
        String uci = body.required("uci");
        Integer ply = body.integer("ply");
        body.requireNoOthers();
        call.reply(moves.play(call.id(), uci, ply, call.who()));
    }

    private void resign(Call call) throws IOException, InterruptedException {
        moves.resign(call.id(), call.who());
        runs.show(call, call.id());
    }
}
