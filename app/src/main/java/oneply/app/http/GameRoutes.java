package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.kinds.game.GameGrader;
import oneply.app.kinds.game.GameGrader.GradingRequest;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.GradedGames;
import oneply.app.kinds.game.PersonMoves;
import oneply.app.runs.RunView;
import oneply.app.server.background.Activity;
import oneply.app.server.background.GradingJobs;
import oneply.app.server.background.Job;
import oneply.app.server.live.CachedFindings;
import oneply.lab.play.Moved;
import oneply.lab.review.GameGrades;
import oneply.lab.setting.Setting;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** A person's side of a game, and the grading of games that are over. */
record GameRoutes(PersonMoves moves, GameGrader grader, GradingJobs jobs, RunRoutes runs, CachedFindings findings) {
    GameRoutes(Laboratory lab, RunRoutes runs, CachedFindings findings) {
        this(
                new PersonMoves(
                        lab.runs(), lab.kind(Games.class), runs.background().runs(), lab.accounts(), lab.readings()),
                lab.kind(Games.class).grader(),
                new GradingJobs(runs.background().jobs()),
                runs,
                findings);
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
                        named("resign", "Resign a person's game, on their turn").gives(runs.shape())),
                Route.post(
                        "/runs/{id}/grading",
                        this::grade,
                        named(
                                        "gradeGames",
                                        "Have an engine grade the games of a game or a rating run. No model is called. 409 while the run is running or being graded.")
                                .takes(GradingRequest.class)
                                .begins(Shape.of(Job.class))),
                Route.get(
                        "/runs/{id}/grading",
                        call -> call.reply(
                                jobs.activity(grader.withGames(call.id()).id())),
                        named("showGrading", "The latest job that graded a run's games")
                                .gives(Activity.class)),
                Route.get(
                                "/runs/{id}/grades",
                                this::grades,
                                named(
                                                "showGameGrades",
                                                "What a run's graded games come to. Each game has its own grades, as `review`.")
                                        .gives(GameGrades.class))
                        .openToFewVisitors());
    }

    private void grade(Call call) throws IOException {
        GradingRequest request = call.body(GradingRequest.class);
        RunView<?, ?> run = grader.gradable(call.id(), request.game());
        call.begun(jobs.start(run.id(), progress -> grader.grade(run, request, null, progress)));
    }

    private void grades(Call call) throws IOException, InterruptedException {
        StoredRun run = grader.withGames(call.id()).events();
        call.reply(
                findings.get(List.of(run.id()), "game grades", call.reader(), ids -> new GradedGames(run).summary()));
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
