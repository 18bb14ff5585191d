package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.kinds.bench.PositionFilter;
import oneply.app.kinds.game.GameBrowser;
import oneply.app.kinds.rating.Ladders;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.app.server.live.PositionIndex;
import oneply.lab.rating.Rung;
import oneply.store.Json;

/** What anybody may read beyond a run's summary: its games, positions and exports, and the results. */
record ReadingRoutes(Laboratory lab, EventStreams streams, SharedReplies shared) {
    private static final int USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 200;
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

    private record Rungs(String engine, String title, List<Rung> rungs) {}

    List<Route> all() {
        return List.of(
                Route.get("/runs/{id}/events", streams::follow).openToVisitors(),
                Route.get("/runs/{id}/export", this::export).openToVisitors(),
                Route.get(
                                "/runs/{id}/games",
                                call -> shared.reply(
                                        call, () -> lab.gameBrowser().list(call.id()), games -> games))
                        .openToVisitors(),
                Route.get("/runs/{id}/games/{unit}", this::game).openToVisitors(),
                Route.get("/runs/{id}/games/{unit}/pgn", this::pgn).openToVisitors(),
                Route.get("/runs/{id}/positions", this::positions).openToVisitors(),
                Route.get("/runs/{id}/positions/{unit}", this::position).openToVisitors(),
                Route.get("/results", call -> shared.reply(call, lab::results, results -> results))
                        .openToVisitors(),
                Route.get("/ladders", ReadingRoutes::ladders).openToVisitors());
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

    private void game(Call call) throws IOException, InterruptedException {
        GameBrowser games = lab.gameBrowser();
        shared.reply(call, () -> games.edition(call.id(), call.unit()), edition -> games.game(call.id(), call.unit()));
    }

    private void pgn(Call call) {
        RunView<?, ?> run = call.permitted(lab.runs().show(call.id()));
        String pgn = lab.gameBrowser().pgn(run, call.unit());
        call.attach("oneply-" + run.events().id() + "-" + call.unit() + ".pgn", "application/x-chess-pgn");
        call.http().result(pgn.getBytes(UTF_8));
    }

    private void positions(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        long offset = query.within("offset", 0, Long.MAX_VALUE, 0);
        long limit = query.within("limit", 0, LARGEST_PAGE, USUAL_PAGE);
        shared.reply(
                call,
                () -> lab.readings().read(call.id()).brief(),
                run -> lab.positionBrowser().page(run.record().id(), filter(query), offset, limit));
    }

    private void position(Call call) throws IOException {
        call.reply(lab.positionBrowser().position(call.id(), call.unit(), filter(call.query())));
    }

    private static PositionFilter filter(Fields query) {
        return new PositionFilter(
                query.text("group"), query.oneOf("outcome", PositionIndex.Result.class), query.flag("hard"));
    }

    private static void ladders(Call call) throws IOException {
        call.reply(Ladders.shipped().stream()
                .map(ladder -> new Rungs(ladder.engine(), ladder.title(), ladder.rungs()))
                .toList());
    }
}
