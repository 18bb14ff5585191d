package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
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

    List<Route> all() {
        return List.of(
                Route.get("/runs/{id}/events", streams::follow).openToVisitors(),
                Route.get("/runs/{id}/export", this::export).openToVisitors());
    }

    private void export(Call call) throws IOException {
        ExportFormat format = requireNonNullElse(call.query().oneOf("format", ExportFormat.class), ExportFormat.JSONL);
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
