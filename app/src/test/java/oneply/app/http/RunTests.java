package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.kinds.rating.Ratings;
import oneply.app.runs.RunView;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.testing.WebClient;
import oneply.lab.bench.BenchSettings;
import oneply.lab.rating.RatingSettings;
import oneply.rules.Fen;
import oneply.store.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs over HTTP, checked against the command line on the same data folder. */
@Timeout(120)
class RunTests {
    private Served served;
    private WebClient client;

    @BeforeEach
    void serve(@TempDir Path home) {
        served = Served.locally(home, Map.of());
        client = served.client;
    }

    @AfterEach
    void stop() {
        served.close();
        assertThat(served.logged).isEmpty();
    }

    @Test
    void aLabelNamesTheRunAndItsRowAmongTheResults() {
        String rating = "{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_calls': 1, 'label': '%s'}";

        assertThat(client.atRest(client.start(rating.formatted(" mine ")))
                        .path("label")
                        .asText())
                .isEqualTo("mine");
        assertThat(client.get("/api/results").ok().at("/others/0/rows/0/label").asText())
                .isEqualTo("mine");
        assertThat(client.post("/api/runs", rating.formatted("x".repeat(61))).status())
                .isEqualTo(400);
    }

    @Test
    void fieldsMeanWhatFlagsMean() {
        JsonNode one = client.atRest(
                client.start(
                        "{'kind': 'benchmark', 'model': 'checks', 'set': 'selfplay-mate1', 'limit': 9, 'options': 'all', 'format': 'fen', 'max-calls': 99}"));
        JsonNode flags = served.cli.json(
                "bench",
                "--model=checks",
                "--set=selfplay-mate1",
                "--limit=9",
                "--options=all",
                "--format=fen",
                "--max-calls=99");
        assertThat(one.path("settings")).isEqualTo(flags.path("settings"));
        assertThat(one.path("groups")).isEqualTo(flags.path("groups"));

        JsonNode two = client.post(
                        "/api/runs",
                        "{'kind': 'benchmark', 'model': 'random', 'set': ['selfplay-mate1', 'selfplay-quiet'], 'limit': 2, 'options': 5, 'seed': null}")
                .ok();
        assertThat(two.at("/settings/sets")).hasSize(2);
        assertThat(two.at("/settings/options").asInt()).isEqualTo(5);
        String spotter = String.format(
                Locale.ROOT,
                "%.1f%%",
                100 * one.at("/groups/mate1/check_spotter").asDouble());
        assertThat(client.get("/api/runs?brief=true")
                        .ok()
                        .get(2)
                        .path("headline")
                        .asText())
                .matches("mate1 .*% \\(.* to .*\\) of 9, check-spotter " + spotter);
        assertThat(one.path("subject").asText()).isEqualTo("checks (baseline) on selfplay-mate1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'kind': 'benchmark', 'model': 'fewest-replies', 'limit': 60, 'max_calls': 70}",
                "{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 6, 'max_calls': 70, 'seed': 1}"
            })
    void aRunThatWasWatchedStoppedAndResumedReadsAsItsWholeJournalDoes(String body) throws IOException {
        String run = client.start(body);
        JsonNode stopped = client.atRest(run);
        assertThat(stopped.path("stop_reason").asText()).isEqualTo("max-calls");
        assertThat(stopped.path("resumable").asBoolean()).isTrue();
        assertThat(client.post(run + "/resume", "{'max_calls': 99999}")
                        .ok()
                        .path("status")
                        .asText())
                .isNotEqualTo("stopped");
        JsonNode finished = client.atRest(run);

        RunView<?, ?> view = served.lab.runs().show("last");
        Object refolded = view.settings() instanceof BenchSettings bench
                ? served.lab.kind(Benchmarks.class).summarise(bench, view.events())
                : served.lab.kind(Ratings.class).summarise((RatingSettings) view.settings(), view.events());
        Json.MAPPER
                .readTree(view.json(view.record(), refolded).toString())
                .properties()
                .forEach(field -> assertThat(finished.path(field.getKey()))
                        .as(field.getKey())
                        .isEqualTo(field.getValue()));
        assertThat(finished.path("status").asText()).isEqualTo("finished");
        assertThat(client.post(run + "/resume", "").error(409)).contains("finished");
        for (String format : List.of("jsonl", "csv", "md")) {
            assertThat(client.get(run + "/export?format=" + format).text())
                    .isEqualTo(served.cli
                            .run("runs", "export", "last", "--format", format)
                            .out());
        }
    }

    @Test
    void positionsComeConfidentMistakesFirstAndAgreeWithTheScores() {
        String run = client.complete("{'kind': 'benchmark', 'model': 'checks', 'limit': 80}");
        JsonNode scores = client.get(run).ok();
        JsonNode wrong =
                client.get(run + "/positions?outcome=wrong&limit=200").ok().path("positions");
        assertThat(wrong.findValues("confidence").stream()
                        .map(JsonNode::asDouble)
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(client.get(run + "/positions?limit=10")
                        .ok()
                        .path("positions")
                        .findValues("unit"))
                .isEqualTo(scores.path("mistakes").findValues("unit"));
        assertThat(client.get(run + "/positions?offset=3&limit=1").ok().at("/positions/0"))
                .isEqualTo(wrong.get(3));

        JsonNode mate2 =
                client.get(run + "/positions?group=mate2&outcome=right").ok();
        assertThat(mate2.path("total")).isEqualTo(scores.at("/groups/mate2/correct"));
        assertThat(mate2.at("/outcomes/wrong").asInt()
                        + mate2.at("/outcomes/right").asInt())
                .isEqualTo(20);

        JsonNode rows = client.get(run + "/positions?group=mate2").ok().path("positions");
        JsonNode second = client.get(run + "/positions/" + rows.at("/1/unit") + "?group=mate2")
                .ok();
        assertThat(List.of(second.path("previous"), second.path("next")))
                .containsExactly(rows.at("/0/unit"), rows.at("/2/unit"));
        assertThat(second.path("line")).hasSize(3);
        assertThat(Fen.parse(second.at("/line/2/fen").asText()).isCheckmate()).isTrue();
        assertThat(second.at("/line/2/san").asText()).endsWith("#");
        assertThat(second.path("options")
                        .valueStream()
                        .filter(option -> option.path("key").asBoolean())
                        .map(option -> option.path("san")))
                .containsExactlyElementsOf(second.path("keys"));
        client.get(run + "/positions/80").error(404);
        client.get(run + "/positions?limit=201").error(400);
        client.get(run + "/export?format=pgn").error(400);
    }

    @Test
    void aGameCanBeSteppedPlayedAndReviewed() {
        String run = client.start(
                "{'kind': 'game', 'white': 'one-ply', 'black': 'random', 'paused': true, 'delay_ms': 60000, 'seed': 1}");
        assertThat(client.get(run + "/games/0").ok().path("moves")).isEmpty();
        client.post(run + "/pace", "{'action': 'step'}").ok();
        client.post(run + "/pace", "{'action': 'step'}").ok();
        client.until(run, game -> game.path("plies").asInt() == 2);
        client.post(run + "/pace", "{'action': 'play'}").ok();
        assertThat(client.send("DELETE", run, "").error(409)).contains("running");
        assertThat(client.get(run).ok().path("plies").asInt()).isEqualTo(2);

        client.post(run + "/pace", "{'delay_ms': 0}").ok();
        JsonNode over = client.atRest(run);
        JsonNode game = client.get(run + "/games/0").ok();
        assertThat(game.path("moves")).hasSize(over.path("plies").asInt());
        assertThat(game.path("result")).isEqualTo(over.path("result"));
        assertThat(game.at("/moves/0/judgment/options")).hasSize(20);
        assertThat(client.get(run + "/games/0/pgn").text())
                .isEqualTo(served.cli
                        .run("runs", "export", "last", "--format", "pgn")
                        .out());
        assertThat(client.send("DELETE", run, "").status()).isEqualTo(204);
        client.get(run).error(404);
    }

    @Test
    void theNumberOfActiveRunsIsLimitedAndStoppingTheServerStopsThemAll() {
        String paused = "{'kind': 'game', 'white': 'random', 'black': 'random', 'paused': true}";
        List<String> runs = IntStream.range(0, BackgroundRuns.MOST_ACTIVE)
                .mapToObj(i -> client.start(paused))
                .toList();
        assertThat(client.post("/api/runs", paused).error(429)).contains("16 runs");
        client.post(runs.get(0) + "/stop", "").ok();
        client.atRest(runs.get(0));
        client.post(runs.get(0) + "/resume", "{'paused': true}").ok();

        served.server.close();
        assertThat(served.cli.json("runs", "list")).hasSize(runs.size()).allSatisfy(run -> {
            assertThat(run.path("status").asText()).isEqualTo("stopped");
            assertThat(run.path("message").asText()).isEqualTo("The server was stopped.");
        });
    }
}
