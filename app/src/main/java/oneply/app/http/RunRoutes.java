package oneply.app.http;

import static java.util.Objects.requireNonNullElse;
import static oneply.app.http.openapi.Operation.named;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.runs.LabelRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunKind;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.PaceRequest;
import oneply.app.server.background.RemoteControl;
import oneply.app.server.live.BriefRun;
import oneply.app.server.live.Reading;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Estimate;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.setting.Setting;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Listing, starting and steering runs. */
record RunRoutes(Laboratory lab, BackgroundWork background, SharedReplies shared) {
    record DryRun(
            @Setting(help = "Reply with an estimate; call and store nothing.")
            boolean dryRun) {}

    private record Listing(
            @Setting(help = "Leave out settings and metrics. Cheap enough to poll.")
            boolean brief,

            @Setting(help = "Only runs of this kind.") @Nullable
            String kind,

            @Setting(help = "Only so many.", min = 0) @Nullable
            Long limit) {}

    private record ResumeRequest(
            @Setting.Group LimitsRequest limits,
            @Setting.Group PaceRequest pace) {}

    private record PaceChange(
            @Setting(help = "A step pauses, and lets one move through.")
            RemoteControl.@Nullable Action action,

            @Setting(sameAs = PaceRequest.class) @Nullable Integer delayMs) {}

    List<Route> all() {
        Shape run = shape();
        return List.of(
                Route.get(
                                "/runs",
                                this::list,
                                named("listRuns", "The runs, newest first")
                                        .query(Listing.class)
                                        .gives(run.list().or(RunShapes.LISTED.list())))
                        .openToVisitors(),
                Route.get(
                                "/runs/{id}",
                                call -> show(call, call.id()),
                                named(
                                                "showRun",
                                                "A run with its results so far. Poll this for live progress: all callers share one fold of the journal.")
                                        .gives(run))
                        .openToVisitors(),
                Route.post(
                        "/runs",
                        this::start,
                        named(
                                        "startRun",
                                        "Start a run, or preview it. Replies at once with the run, which goes on in the background. 409 for a model, engine or set that is absent or not ready, naming it; 429 when too many runs are active; 403 when a spending cap forbids it.")
                                .takes(RunShapes.request(lab.runs().kinds()))
                                .gives(run.or(Shape.of(Estimate.class)))),
                Route.delete(
                        "/runs/{id}",
                        this::delete,
                        named(
                                "deleteRun",
                                "Delete a run that is not running. A rating stays among the results as a marked row.")),
                Route.post(
                        "/runs/{id}/stop",
                        this::stop,
                        named(
                                        "stopRun",
                                        "Ask a run to stop, whichever process owns it. The status stays running until the calls in flight have arrived.")
                                .gives(run)),
                Route.post(
                        "/runs/{id}/resume",
                        this::resume,
                        named(
                                        "resumeRun",
                                        "Continue a run from its last committed answer. New limits hold for the whole run, and those left out stay.")
                                .takes(ResumeRequest.class)
                                .gives(run)),
                Route.post(
                        "/runs/{id}/pace",
                        this::pace,
                        named(
                                        "paceGame",
                                        "Pause, step, play or slow a live game. 409 unless this server is playing the game.")
                                .takes(PaceChange.class)
                                .gives(RunShapes.PACE)));
    }

    Shape shape() {
        return RunShapes.run(lab.runs().kinds());
    }

    private void list(Call call) throws IOException, InterruptedException {
        Listing listing = call.query().read(Listing.class);
        String kind = listing.kind();
        long limit = requireNonNullElse(listing.limit(), Long.MAX_VALUE);
        if (listing.brief()) {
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
        Fields body = call.body(fields -> Optional.ofNullable(fields.text("kind"))
                .flatMap(lab.runs()::kind)
                .filter(RunKind::carriesFile)
                .isPresent());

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
        R request = body.read(kind.requestType(), lab.models());
        String label = body.read(LabelRequest.class).label();
        PaceRequest pace = kind.steering().isPresent() ? body.read(PaceRequest.class) : PaceRequest.NONE;
        boolean dry = body.read(DryRun.class).dryRun();
        body.requireNoOthers();
        if (dry) {
            call.reply(BackgroundRuns.preview(kind, request, limits));
        } else {
            show(call, background.runs().start(kind, request, label, pace, limits, call.who()));
        }
    }

    private void delete(Call call) throws InterruptedException {
        background.runs().delete(call.id());
        call.done();
    }

    private void stop(Call call) throws IOException, InterruptedException {
        background.runs().stop(call.id());
        show(call, call.id());
    }

    private void resume(Call call) throws IOException, InterruptedException {
        ResumeRequest request = call.body(ResumeRequest.class);
        background.runs().resume(call.id(), request.pace(), request.limits(), call.who());
        show(call, call.id());
    }

    private void pace(Call call) throws IOException {
        PaceChange change = call.body(PaceChange.class);
        call.reply(background.runs().setPace(call.id(), change.action(), change.delayMs()));
    }

    private record Paced(Reading run, RemoteControl.@Nullable State pace, BriefRun.@Nullable Advance preparing) {}

    private Paced paced(Reading run) {
        RunRecord record = run.brief().record();
        return record.status() == Status.RUNNING
                ? new Paced(
                        run,
                        background.runs().pace(record.id()),
                        background.runs().preparing(record.id()))
                : new Paced(run, null, null);
    }

    private ObjectNode brief(Call call, BriefRun run) {
        return withStarter(call, run, Json.MAPPER.valueToTree(run));
    }

    private ObjectNode whole(Call call, Paced paced) {
        ObjectNode copy = Json.MAPPER.createObjectNode().setAll(paced.run().json());
        copy.set("pace", Json.MAPPER.valueToTree(paced.pace()));
        copy.set("preparing", Json.MAPPER.valueToTree(paced.preparing()));
        return withStarter(call, paced.run().brief(), copy);
    }

    private ObjectNode withStarter(Call call, BriefRun run, ObjectNode fields) {
        return fields.put("started_by", lab.accounts().starter(run.record().id(), call.who()));
    }
}
