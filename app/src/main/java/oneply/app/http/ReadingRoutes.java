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
import oneply.app.publish.Publisher;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.app.server.live.CachedFindings;
import oneply.lab.setting.Setting;
import oneply.store.Json;

/** What can be read beyond a run's summary: its events, its exports and a site. */
record ReadingRoutes(Laboratory lab, EventStreams streams, Downloads downloads) {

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

    private record SiteRequest(
            @Setting(help = "Run ids, joined by commas.", required = true)
            String runs) {}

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
                        .openToFewVisitors(),
                Route.get(
                        "/site",
                        this::site,
                        named(
                                        "exportSite",
                                        "Download runs as a static site in a zip, as `oneply publish` writes it. 409 while one of them is running.")
                                .query(SiteRequest.class)
                                .gives(Call.ZIP, Shape.TEXT)));
    }

    private void export(Call call) throws IOException, InterruptedException {
        ExportFormat format = call.query().read(Export.class).format();
        RunView<?, ?> run = call.permitted(lab.runs().show(call.id()));
        run.requireFormat(format);
        String ending = Json.label(format);
        String name = "oneply-" + run.id() + "." + ending;
        String type = MEDIA_TYPES.getOrDefault(ending, "text/plain");
        CachedFindings.FileWriter writer = (exact, out) ->
                lab.publisher().export(run, format, new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
        List<String> ids = List.of(run.id());
        if (format == ExportFormat.HTML) {
            downloads.send(call, ids, List.of(format, lab.publisher().pageEdition(run.id())), name, type, writer);
        } else if (call.who().visitor()) {
            downloads.send(call, ids, format, name, type, writer);
        } else {
            // Written as it is taken, so a member's export needs no room on the disk, however large it is.
            call.attach(name, type);
            writer.write(ids, call.http().res().getOutputStream());
        }
    }

    private void site(Call call) throws IOException, InterruptedException {
        List<String> ids =
                List.of(call.query().readAll(SiteRequest.class).runs().split(",", -1));
        Publisher publisher = lab.publisher();
        downloads.send(call, ids, publisher.siteEdition(ids), "oneply-site.zip", Call.ZIP, publisher::zip);
    }
}
