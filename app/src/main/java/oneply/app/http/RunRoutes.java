package oneply.app.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.bench.BenchRequest;
import oneply.app.kinds.game.GameRequest;
import oneply.app.kinds.probe.ProbeRequest;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.server.access.Identity;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.RemoteControl;
import oneply.app.server.live.BriefRun;
import oneply.app.server.live.Reading;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Listing, starting and steering runs. */
record RunRoutes(Laboratory lab, BackgroundWork background, SharedReplies shared) {
    List<Route> all() {
        return List.of(
                Route.get("/runs", this::list).openToVisitors(),
                Route.get("/runs/{id}", call -> show(call, call.id())).openToVisitors(),
                Route.get(
                                "/runs/{id}/turn",
                                call -> call.reply(background.moves().standing(call.id(), call.who())))
                        .openToVisitors(),
                Route.post("/runs", this::start),
                Route.delete("/runs/{id}", this::delete),
                Route.post("/runs/{id}/stop", this::stop),
                Route.post("/runs/{id}/resume", this::resume),
                Route.post("/runs/{id}/pace", this::pace),
                Route.post("/runs/{id}/moves", this::move),
                Route.post("/runs/{id}/resign", this::resign));
    }

    private void list(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        boolean brief = query.flag("brief");
        String kind = query.text("kind");
        long limit = query.within("limit", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        if (brief) {
            shared.reply(
                    call,
                    () -> lab.readings().list(kind, limit).stream()
                            .map(Reading::brief)
                            .toList(),
                    runs -> runs.stream().map(run -> brief(call, run)).toList());
        } else {
            shared.reply(
                    call,
                    () -> lab.readings().list(kind, limit).stream()
                            .map(this::paced)
                            .toList(),
                    runs -> runs.stream().map(run -> whole(call, run)).toList());
        }
    }

    private void show(Call call, String id) throws IOException, InterruptedException {
        shared.reply(call, () -> paced(lab.readings().read(id)), run -> whole(call, run));
    }

    private void start(Call call) throws IOException, InterruptedException {
        Fields body = call.body();
        RunRequests.Kind kind = RunRequests.kind(body);
        LimitsRequest limits = RunRequests.limits(body);
        Order order = order(kind, body, limits, call.who());
        boolean dry = body.flag("dry_run");
        body.requireNoOthers();
        if (dry) {
            call.reply(BackgroundRuns.preview(order.estimator(), limits));
        } else {
            show(call, order.starter().start());
        }
    }

    /** A request that has been read, and can be previewed or started. */
    private record Order(BackgroundRuns.Estimator estimator, Starter starter) {}

    @FunctionalInterface
    private interface Starter {
        String start() throws InterruptedException;
    }

    private Order order(RunRequests.Kind kind, Fields body, LimitsRequest limits, Identity who) {
        BackgroundRuns runs = background.runs();
        return switch (kind) {
            case BENCHMARK -> {
                BenchRequest request = RunRequests.benchmark(body);
                yield new Order(
                        () -> lab.benchmarks().estimate(request),
                        () -> runs.start(() -> lab.benchmarks().plan(request), limits, who));
            }
            case PROBE -> {
                ProbeRequest request = RunRequests.probe(body);
                yield new Order(
                        () -> lab.probes().estimate(request),
                        () -> runs.start(() -> lab.probes().plan(request), limits, who));
            }
            case GAME -> {
                GameRequest request = RunRequests.game(body);
                RemoteControl.State pace = RunRequests.pace(body);
                yield new Order(
                        () -> background.gamePlans().estimate(request),
                        () -> runs.startGame(request, pace, limits, who));
            }
            case RATING -> {
                RatingRequest request = RunRequests.rating(body);
                yield new Order(
                        () -> lab.ratings().estimate(request),
                        () -> runs.start(() -> lab.ratings().plan(request), limits, who));
            }
        };
    }

    private void delete(Call call) throws InterruptedException {
        background.runs().delete(call.id());
        call.done();
    }

    private void stop(Call call) throws IOException, InterruptedException {
        lab.runs().stop(call.id());
        show(call, call.id());
    }

    private void resume(Call call) throws IOException, InterruptedException {
        Fields body = call.body();
        LimitsRequest limits = RunRequests.limits(body);
        RemoteControl.State pace = RunRequests.pace(body);
        body.requireNoOthers();
        background.runs().resume(call.id(), pace, limits, call.who());
        show(call, call.id());
    }

    private void pace(Call call) throws IOException {
        Fields body = call.body();
        RemoteControl.Action action = body.oneOf("action", RemoteControl.Action.class);
        Integer delayMs = body.integer("delay_ms");
        body.requireNoOthers();
        call.reply(background.runs().setPace(call.id(), action, delayMs));
    }

    private void move(Call call) throws IOException, InterruptedException {
        Fields body = call.body();
        String uci = body.required("uci");
        Integer ply = body.integer("ply");
        body.requireNoOthers();
        call.reply(background.moves().play(call.id(), uci, ply, call.who()));
    }

    private void resign(Call call) throws IOException, InterruptedException {
        background.moves().resign(call.id(), call.who());
        show(call, call.id());
    }

    private record Paced(Reading run, RemoteControl.@Nullable State pace) {}

    private Paced paced(Reading run) {
        RunRecord record = run.brief().record();
        return new Paced(
                run, record.status() == Status.RUNNING ? background.runs().pace(record.id()) : null);
    }

    private ObjectNode brief(Call call, BriefRun run) {
        return withStarter(call, run, Json.MAPPER.valueToTree(run));
    }

    private ObjectNode whole(Call call, Paced paced) {
        ObjectNode copy = Json.MAPPER.createObjectNode().setAll(paced.run().json());
        copy.set("pace", Json.MAPPER.valueToTree(paced.pace()));
        return withStarter(call, paced.run().brief(), copy);
    }

    private ObjectNode withStarter(Call call, BriefRun run, ObjectNode fields) {
        return fields.put("started_by", lab.accounts().starter(run.record().id(), call.who()));
    }
}
