package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.app.http.openapi.Operation.named;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.lab.setting.Setting;
import oneply.store.Json;

/** What anybody may read beyond a run's summary: its events and its exports. */
record ReadingRoutes(Laboratory lab, EventStreams streams) {

    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "jsonl",
            "application/x-ndjson",
            "csv",
            "text/csv",
            "pgn",
            "application/x-chess-pgn",
            "md",
            "text/markdown",
            "html",
            "text/html");

    private record Export(
            @Setting(help = "Only a run with games has pgn.", byDefault = "jsonl")
            ExportFormat format) {}

    List<Route> all() {
        return List.of(
                Route.get(
                                "/runs/{id}/events",
                                streams::follow,
                                named(
                                                "followRun",
                                                "The journal, then each new event as it is committed. Each unnamed message has an Event as its data and that event's number as its id. A comment is sent after 15 s of silence. Once the run is at rest and everything is sent, a message named `end` gives its status and ends the stream: close the EventSource then, or it reconnects.")
                                        .query(EventStreams.Filter.class)
                                        .header("Last-Event-ID", "Takes the place of after.")
                                        .gives("text/event-stream", RunShapes.event()))
                        .openToVisitors(),
                Route.get(
                                "/runs/{id}/export",
                                this::export,
                                named("exportRun", "Download a run")
                                        .query(Export.class)
                                        .gives("*/*", Shape.TEXT))
                        .openToVisitors());
    }

    private void export(Call call) throws IOException {
        ExportFormat format = call.query().read(Export.class).format();
        RunView<?, ?> run = call.permitted(lab.runs().show(call.id()));
        run.requireFormat(format);
        String ending = Json.label(format);
        call.attach("oneply-" + run.events().id() + "." + ending, MEDIA_TYPES.getOrDefault(ending, "text/plain"));
        lab.publisher()
                .export(
                        run,
                        format,
                        new BufferedWriter(
                                new OutputStreamWriter(call.http().res().getOutputStream(), UTF_8)));
    }
}
