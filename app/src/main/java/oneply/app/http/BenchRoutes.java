package oneply.app.http;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.kinds.bench.PositionFilter;
import oneply.app.kinds.bench.PositionIndex;
import oneply.app.server.live.CachedFindings;

/** A benchmark's positions, and those on which two benchmarks disagree. Anybody may read them. */
record BenchRoutes(Laboratory lab, SharedReplies shared, CachedFindings findings) {
    private static final int USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 200;

    List<Route> all() {
        return List.of(
                Route.get("/runs/{id}/positions", this::positions).openToVisitors(),
                Route.get("/runs/{id}/positions/{unit}", this::position).openToVisitors(),
                Route.get("/comparison/disagreements", this::disagreements).openToVisitors());
    }

    private Benchmarks benchmarks() {
        return lab.kind(Benchmarks.class);
    }

    private void positions(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        long offset = query.within("offset", 0, Long.MAX_VALUE, 0);
        long limit = query.within("limit", 0, LARGEST_PAGE, USUAL_PAGE);
        shared.reply(
                call,
                () -> lab.readings().read(call.id()).brief(),
                run -> benchmarks().positions().page(run.record().id(), filter(query), offset, limit));
    }

    private void position(Call call) throws IOException {
        call.reply(benchmarks().positions().position(call.id(), call.unit(), filter(call.query())));
    }

    private void disagreements(Call call) throws IOException {
        Fields query = call.query();
        List<String> runs = List.of(query.required("first"), query.required("second"));
        String group = query.text("group");
        int offset = (int) query.within("offset", 0, Integer.MAX_VALUE, 0);
        int limit = (int) query.within("limit", 0, LARGEST_PAGE, USUAL_PAGE);
        query.requireNoOthers();
        call.reply(findings.get(
                runs,
                Arrays.asList(group, offset, limit),
                call.who(),
                exact -> benchmarks().disagreements(exact, group, offset, limit)));
    }

    private static PositionFilter filter(Fields query) {
        return new PositionFilter(
                query.text("group"), query.oneOf("outcome", PositionIndex.Result.class), query.flag("hard"));
    }
}
