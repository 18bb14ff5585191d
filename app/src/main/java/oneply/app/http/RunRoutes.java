package oneply.app.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import oneply.app.Laboratory;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunKind;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.PaceRequest;
import oneply.app.server.background.RemoteControl;
import oneply.app.server.live.BriefRun;
import oneply.app.server.live.Reading;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Listing, starting and steering runs. */
record RunRoutes(Laboratory lab, BackgroundWork background, SharedReplies shared) {
    List<Route> all() {
        return List.of(
                Route.get("/runs", this::list).openToVisitors(),
                Route.get("/runs/{id}", call -> show(call, call.id())).openToVisitors(),
                Route.post("/runs", this::start),
                Route.delete("/runs/{id}", this::delete),
                Route.post("/runs/{id}/stop", this::stop),
                Route.post("/runs/{id}/resume", this::resume),
                Route.post("/runs/{id}/pace", this::pace));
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

    void show(Call call, String id) throws IOException, InterruptedException {
        shared.reply(call, () -> paced(lab.readings().read(id)), run -> whole(call, run));
    }

    private void start(Call call) throws IOException, InterruptedException {
        Fields body = call.body();

        String names = lab.runs().kinds().stream().map(RunKind::name).collect(Collectors.joining(", "));
        String name = body.text("kind");
        if (name == null) {
            throw BadInputException.inSetting("kind", "is missing: it is one of " + names);
        }
        start(
                call,
                body,
                lab.runs()
                        .kind(name)
                        .orElseThrow(() -> BadInputException.inSetting(
                                "kind", "must be one of " + names + ", not " + ChessInputException.quote(name))));
    }

    private <R extends Record> void start(Call call, Fields body, RunKind<R, ?, ?> kind)
            throws IOException, InterruptedException {
        LimitsRequest limits = body.read(LimitsRequest.class);
        R request = body.read(kind.requestType());
        PaceRequest pace = kind.steering().isPresent() ? body.read(PaceRequest.class) : PaceRequest.NONE;
        boolean dry = body.flag("dry_run");
        body.requireNoOthers();
        if (dry) {
            call.reply(BackgroundRuns.preview(kind, request, limits));
        } else {
            show(call, background.runs().start(kind, request, pace, limits, call.who()));
        }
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
        LimitsRequest limits = body.read(LimitsRequest.class);
        PaceRequest pace = body.read(PaceRequest.class);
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
