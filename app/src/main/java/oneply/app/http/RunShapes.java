package oneply.app.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.app.http.openapi.Shape;
import oneply.app.runs.LabelRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.PrecisionRequest;
import oneply.app.runs.RunKind;
import oneply.app.server.background.PaceRequest;
import oneply.app.server.background.RemoteControl;
import oneply.app.server.live.BriefRun;
import oneply.lab.run.Limits;
import oneply.store.journal.StoredRun;

/** The shapes that no one record has: runs and their requests, from whatever kinds there are, and events. */
final class RunShapes {
    static final Shape PACE = Shape.of(RemoteControl.State.class).named("Pace");
    private static final Shape PREPARING = Shape.of(BriefRun.Advance.class)
            .or(Shape.NULL)
            .described("Null unless this server's engine is scoring the run's positions, before any call.");
    static final Shape LISTED = Shape.of(BriefRun.class)
            .with(Map.of("started_by", Shape.TEXT.or(Shape.NULL).described("The member; always null for visitors.")))
            .named("ListedRun");

    private RunShapes() {}

    static Shape run(List<? extends RunKind<?, ?, ?>> kinds) {
        return Shape.oneOf(kinds.stream().map(RunShapes::run).toList()).named("Run");
    }

    static Shape request(List<? extends RunKind<?, ?, ?>> kinds) {
        return Shape.oneOf(kinds.stream().map(RunShapes::request).toList()).named("RunRequest");
    }

    static Shape event() {
        List<Shape> events = new ArrayList<>();
        new TreeMap<>(StoredRun.eventRecords())
                .forEach((name, type) -> events.add(
                        Shape.of(type).with(Map.of("number", Shape.of(long.class), "type", Shape.word(name)))));
        return Shape.oneOf(events).named("Event");
    }

    private static Shape run(RunKind<?, ?, ?> kind) {
        return LISTED.and(Shape.of(kind.summaryType()))
                .with(Map.of(
                        "kind", Shape.word(kind.name()),
                        "settings", Shape.of(kind.settingsType()).and(Shape.of(Limits.class)),
                        "pace", PACE.or(Shape.NULL).described("Null unless this server is playing it."),
                        "preparing", PREPARING))
                .named(title(kind) + "Run");
    }

    private static Shape request(RunKind<?, ?, ?> kind) {
        List<Class<? extends Record>> settings = new ArrayList<>(List.of(
                kind.requestType(),
                LimitsRequest.class,
                PrecisionRequest.class,
                LabelRequest.class,
                RunRoutes.DryRun.class));
        if (kind.steering().isPresent()) {
            settings.add(PaceRequest.class);
        }
        return Shape.request(Map.of("kind", kind.name()), settings).named(title(kind) + "Request");
    }

    private static String title(RunKind<?, ?, ?> kind) {
        return Character.toUpperCase(kind.name().charAt(0)) + kind.name().substring(1);
    }
}
