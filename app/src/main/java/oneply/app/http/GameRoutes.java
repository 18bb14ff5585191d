package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.PersonMoves;
import oneply.lab.play.Moved;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** A person's side of a game. */
record GameRoutes(PersonMoves moves, RunRoutes runs) {
    GameRoutes(Laboratory lab, RunRoutes runs) {
        this(
                new PersonMoves(
                        lab.runs(), lab.kind(Games.class), runs.background().runs(), lab.accounts(), lab.readings()),
                runs);
    }

    private record MoveRequest(
            @Setting(help = "The move, such as e2e4.", required = true)
            String uci,

            @Setting(help = "If given, it must be the next move's number, so that a repeat plays nothing twice.")
            @Nullable
            Integer ply) {}

    List<Route> all() {
        return List.of(
                Route.get(
                                "/runs/{id}/turn",
                                call -> call.reply(moves.standing(call.id(), call.who())),
                                named("showTurn", "Whose move it is in a person's game")
                                        .gives(Shape.of(PersonMoves.Standing.class)
                                                .named("Turn")))
                        .openToVisitors(),
                Route.post(
                        "/runs/{id}/moves",
                        this::move,
                        named(
                                        "playMove",
                                        "Play the person's move. Replies once the move is committed; the answer arrives among the events. 400 for an illegal move, 403 for anybody but who started the game, 409 out of turn or when the game is not running.")
                                .takes(MoveRequest.class)
                                .gives(Moved.class)),
                Route.post(
                        "/runs/{id}/resign",
                        this::resign,
                        named("resign", "Resign a person's game, on their turn").gives(runs.shape())));
    }

    private void move(Call call) throws IOException, InterruptedException {
        MoveRequest move = call.body(MoveRequest.class);
        call.reply(moves.play(call.id(), move.uci(), move.ply(), call.who()));
    }

    private void resign(Call call) throws IOException, InterruptedException {
        moves.resign(call.id(), call.who());
        runs.show(call, call.id());
    }
}
