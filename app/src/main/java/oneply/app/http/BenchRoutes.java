package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.http.openapi.Shape;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.kinds.bench.PositionBrowser;
import oneply.app.kinds.bench.PositionDetail;
import oneply.app.kinds.bench.PositionFilter;
import oneply.app.server.live.CachedFindings;
import oneply.lab.compare.Disagreement;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** A benchmark's positions, and those on which two benchmarks disagree. Anybody may read them. */
record BenchRoutes(Laboratory lab, PagedRoutes paged, CachedFindings findings) {
    private record Disagreements(
            @Setting(help = "A run id.", required = true) String first,
            @Setting(help = "A run id.", required = true) String second,

            @Setting(help = "As the comparison names it, such as mate2-hard.") @Nullable
            String group,

            @Setting.Group Paging page) {}

    List<Route> all() {
        return List.of(
                paged.get(
                        "/runs/{id}/positions",
                        named(
                                        "listPositions",
                                        "A benchmark's positions. Wrong ones come first, then refused, right and quiet ones, each with the most confident first.")
                                .gives(Shape.of(PositionBrowser.Page.class).named("PositionPage")),
                        PositionFilter.class,
                        (run, filter, offset, limit) -> benchmarks().positions().page(run, filter, offset, limit)),
                Route.get(
                                "/runs/{id}/positions/{unit}",
                                this::position,
                                named("showPosition", "One position with its probabilities, keys and forced line")
                                        .query(PositionFilter.class)
                                        .gives(PositionDetail.class))
                        .openToVisitors(),
                Route.get(
                                "/comparison/disagreements",
                                this::disagreements,
                                named(
                                                "listDisagreements",
                                                "The positions that just one of two runs solved, the most confident mistake first")
                                        .query(Disagreements.class)
                                        .gives(Disagreement.Page.class))
                        .openToFewVisitors());
    }

    private Benchmarks benchmarks() {
        return lab.kind(Benchmarks.class);
    }

    private void position(Call call) throws IOException {
        call.reply(benchmarks()
                .positions()
                .position(call.id(), call.unit(), call.query().read(PositionFilter.class)));
    }

    private void disagreements(Call call) throws IOException, InterruptedException {
        Disagreements asked = call.query().readAll(Disagreements.class);
        List<String> runs = List.of(asked.first(), asked.second());
        int offset = (int) Math.min(asked.page().offset(), Integer.MAX_VALUE);
        call.reply(findings.get(
                runs,
                Arrays.asList(asked.group(), asked.page()),
                call.reader(),
                exact -> benchmarks()
                        .disagreements(
                                exact, asked.group(), offset, asked.page().limit())));
    }
}
