package oneply.speed;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.LoadState;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import oneply.e2e.InstalledBrowser;
import oneply.e2e.Site;
import oneply.models.testing.Behaviour;

/**
 * The weight of the first screen, and how soon a move is painted. The clock starts as the model's server sends its
 * answer, which is before the commit, so the delay is an upper bound. The peer is the bare event in the same page.
 */
public final class ScreenBenchmark {
    private static final int PLIES = 60;
    private static final int DELAY_MS = 300;

    /** A timer set in an animation frame fires once that frame has been painted. */
    private static final String STOPWATCH = """
            id => {
              window.times = {arrived: {}, painted: {}};
              new EventSource(`api/runs/${id}/events?types=moved`).onmessage =
                message => times.arrived[JSON.parse(message.data).ply] ??= Date.now();
              new MutationObserver(() => {
                const ply = document.querySelectorAll(".sheet button").length;
                requestAnimationFrame(() => setTimeout(() => times.painted[ply] ??= Date.now()));
              }).observe(document.querySelector(".board"), {attributeFilter: ["data-fen"]});
            }""";

    private ScreenBenchmark() {}

    public static void main(String[] args) throws IOException {
        try (InstalledBrowser browser = new InstalledBrowser();
                Site site = new Site()) {
            firstScreen(site, browser.newPage());
            moves(site, browser.newPage());
        }
    }

    private static void firstScreen(Site site, Page page) throws IOException {
        List<Response> responses = new ArrayList<>();
        page.onResponse(responses::add);
        page.navigate(site.url());
        page.waitForSelector(".board");
        page.waitForLoadState(LoadState.NETWORKIDLE);
        long gzipped = 0;
        List<Response> loaded = List.copyOf(responses);
        for (Response response : loaded) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
                gzip.write(response.body());
            }
            gzipped += packed.size();
        }
        Figures.print("first screen: %.1f KB gzipped in %d requests (target: under 300)", gzipped / 1e3, loaded.size());
        page.close();
    }

    private static void moves(Site site, Page page) {
        List<Long> answered = new CopyOnWriteArrayList<>();
        site.model().always((exchange, reply) -> {
            answered.add(System.currentTimeMillis());
            Behaviour.ANSWER.respond(exchange, reply);
        });
        String id = site.start(Map.of(
                "kind",
                "game",
                "white",
                Site.MODEL,
                "black",
                Site.MODEL,
                "seed",
                1,
                "paused",
                true,
                "max_calls",
                PLIES));
        page.navigate(site.url() + "#/watch/" + id);
        page.waitForSelector(".board");
        page.evaluate(STOPWATCH, id);
        site.post("runs/" + id + "/pace", Map.of("action", "play", "delay_ms", DELAY_MS));
        page.waitForSelector("text=JSONL", new Page.WaitForSelectorOptions().setTimeout(90_000));

        List<JsonNode> asked = site.get("runs/" + id + "/games/0")
                .path("moves")
                .valueStream()
                .filter(move -> move.hasNonNull("judgment"))
                .toList();
        for (String moment : List.of("arrived", "painted")) {
            double[] delays = new double[asked.size()];
            for (int call = 0; call < delays.length; call++) {
                // A move that was never painted by itself was first seen with a later one.
                Object time = page.evaluate(
                        "([moment, ply]) => Object.entries(times[moment]).find(([seen]) => seen >= ply)[1]",
                        List.of(moment, asked.get(call).path("ply").asInt()));
                delays[call] = ((Number) time).doubleValue() - answered.get(call);
            }
            double first = delays[0];
            Arrays.sort(delays);
            Figures.print(
                    "answer to %s, %d moves: median %.0f ms, p95 %.0f ms, worst %.0f ms, first move %.0f ms",
                    moment,
                    delays.length,
                    Figures.median(delays),
                    delays[(int) Math.ceil(0.95 * delays.length) - 1],
                    delays[delays.length - 1],
                    first);
        }
    }
}
