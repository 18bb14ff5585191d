package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.runs.ExportFormat;
import oneply.app.testing.EventReader;
import oneply.app.testing.WebClient;
import oneply.lab.engine.EngineSetup;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.Book;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.Rung;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.store.Json;
import oneply.store.journal.Database;
import oneply.store.journal.Journal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What visitors are shown, and what they are not. */
@Timeout(120)
class VisitorTests {
    private static final String GOSSIP = "gpu-box-7 ran out of memory";

    @TempDir
    private Path home;

    @Test
    void nothingPrivateReachesAVisitorByAnyWay() {
        try (FakeServer model = FakeServer.start(Dialect.TYPESAFE);
                Served served = Served.inPublic(home, model.environment())) {
            served.cli.json(
                    "models",
                    "add",
                    "private",
                    "--url",
                    model.url(),
                    "--format",
                    "systemone",
                    "--model",
                    "jev-latest",
                    "--key-env",
                    "TYPESAFE_API_KEY",
                    "--description",
                    "ours, at " + model.url());
            WebClient alice = served.alice();
            alice.job(alice.send(
                    "POST",
                    "/api/sets?name=mine&source=from+/srv/club/mates.fen",
                    "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"));
            model.behaving(call -> call % 2 == 0
                    ? Behaviour.ANSWER
                    : (exchange, reply) -> {
                        byte[] body = ("{\"error\": {\"message\": \"" + GOSSIP + "\"}}").getBytes(UTF_8);
                        exchange.sendResponseHeaders(400, body.length);
                        exchange.getResponseBody().write(body);
                    });
            List<String> paths = new ArrayList<>(List.of("/api/runs", "/api/runs?brief=true", "/api/results"));
            for (String body : List.of(
                    "{'kind': 'benchmark', 'model': 'private', 'set': 'mine'}",
                    "{'kind': 'game', 'white': 'private', 'black': 'random'}",
                    "{'kind': 'rating', 'model': 'private', 'reference': 'random', 'concurrency': 1}")) {
                String run = alice.complete(body);
                Stream.of("", "/events", "/games", "/games/0", "/games/0/pgn", "/positions", "/positions/0")
                        .forEach(path -> paths.add(run + path));
                Arrays.stream(ExportFormat.values())
                        .forEach(format -> paths.add(run + "/export?format=" + Json.label(format)));
            }

            String[] secrets = {GOSSIP, "\"exchange\":{", "/srv/club", model.origin()};
            String visitors = read(served.client, paths);
            assertThat(read(alice, paths)).contains(secrets).doesNotContain(FakeServer.KEY);
            assertThat(visitors).doesNotContain(secrets).doesNotContain(FakeServer.KEY, home.toString(), "alice");
            assertThat(visitors).contains("call-failed", "Members can read its cause", "6k1/5ppp/8/8/8/8/8/R3K3");
            assertThat(served.logged).isEmpty();
        }
    }

    @Test
    void whatVisitorsShareIsNeverOutOfDate() {
        try (Served served = Served.inPublic(home, Map.of())) {
            WebClient alice = served.alice();
            String run = alice.start("{'kind': 'game', 'white': 'human', 'black': 'human'}");
            int plies = 0;
            for (String move : List.of("e2e4", "e7e5")) {
                alice.post(run + "/moves", "{'uci': '" + move + "'}").ok();
                plies++;
                assertThat(served.client.get(run).ok().path("plies").asInt()).isEqualTo(plies);
                assertThat(served.client.get(run + "/games/0").ok().path("moves"))
                        .hasSize(plies);
                assertThat(served.client
                                .get("/api/runs?brief=true")
                                .ok()
                                .at("/0/progress/done")
                                .asInt())
                        .isEqualTo(plies);
            }
            alice.post(run + "/resign", "").ok();
            alice.send("DELETE", run, "");
            served.client.get(run + "/games/0").error(404);
            assertThat(served.client.get("/api/runs?brief=true").ok()).isEmpty();
        }
    }

    @Test
    void aFaultsCauseIsForMembersAndItsTraceForTheLog() {
        try (Served served = Served.inPublic(home, Map.of())) {
            try (Database journal = new Database(home.resolve("journal.db"), "journal")) {
                journal.update(
                        "INSERT INTO runs VALUES (1, 'damaged', 'game', '2026-01-01T00:00:00Z', '1', '{oops', NULL)");
            }
            assertThat(served.alice().get("/api/runs/damaged").error(500)).contains("damaged record");
            assertThat(served.client.get("/api/runs/damaged").error(500)).doesNotContain("damaged", "Exception");
            assertThat(served.logged).hasSize(2);
        }
    }

    @Test
    void theResultsKeepEveryAttemptAndListOnlyLikeWithLike() {
        try (Served served = Served.inPublic(home, Map.of())) {
            WebClient alice = served.alice();
            String rating = "{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 2, 'seed': 1}";
            alice.send("DELETE", alice.complete(rating), "");
            alice.complete(rating.replace("}", ", 'max_calls': 1}"));
            JsonNode run = alice.get(alice.complete(rating.replace("one-ply", "captures")))
                    .ok();
            alice.complete(rating.replace("}", ", 'format': 'fen', 'max_calls': 0}"));
            alice.complete(rating.replace("'random'", "'checks', 'max_calls': 0"));

            JsonNode results = served.client.get("/api/results").ok();
            assertThat(results.path("laboratory")).isEmpty();
            assertThat(results.path("others").findValuesAsText("opponent"))
                    .containsExactly("random", "random", "checks");
            assertThat(results.at("/others/0/settings")).isNotEqualTo(results.at("/others/1/settings"));
            JsonNode rows = results.at("/others/0/rows");
            assertThat(rows.findValuesAsText("status")).containsExactly("deleted", "stopped", "finished");
            assertThat(rows.findValuesAsText("attempt")).containsExactly("1", "2", "1");
            assertThat(rows.findValuesAsText("attempts")).containsExactly("4", "4", "1");
            assertThat(rows.at("/0/rating").isNull()).isTrue();
            assertThat(rows.at("/2/rating")).isEqualTo(run.path("rating"));
        }
    }

    @Test
    void onlyRatingsAgainstTheFullBuildAreLaboratoryRatings() {
        try (Served served = Served.locally(home, Map.of());
                Journal journal = new Journal(home, Clock.systemUTC(), "1", "1")) {
            PlayerSetup rated = PlayerSetup.of(served.lab.models().declaration("one-ply"));
            for (String engine :
                    List.of("stockfish-19:5000", "stockfish-lite:5000", "stockfish-19:9000", "stockfish-19:5000")) {
                String[] parts = engine.split(":", 2);
                PlayerSetup opponent = PlayerSetup.of(
                        new EngineSetup(parts[0], parts[0], "id", null, 1320, Long.parseLong(parts[1]), null, Map.of()),
                        0);
                journal.create(
                                "rating",
                                new RatingSettings(
                                        "one-ply",
                                        rated,
                                        List.of(new Rung(opponent.name(), opponent.spec(), 1320.0, null)),
                                        null,
                                        opponent,
                                        100,
                                        10,
                                        OnExclusion.END,
                                        OnRefusal.EXCLUDE,
                                        Asking.DEFAULT,
                                        Book.STANDARD,
                                        1))
                        .close();
            }
            JsonNode results = served.client.get("/api/results").ok();
            assertThat(results.path("laboratory").findValues("rows"))
                    .extracting(JsonNode::size)
                    .containsExactly(2, 1);
            assertThat(results.path("others").findValuesAsText("opponent")).containsExactly("stockfish-lite 1320");
        }
    }

    private static String read(WebClient client, List<String> paths) {
        return paths.stream().map(path -> client.get(path).text()).collect(Collectors.joining("\n"));
    }

    @Test
    void aMemberGetsAStreamWhenVisitorsHaveTakenAllOfTheirs() throws IOException {
        List<Socket> watchers = new ArrayList<>();
        try (Served served = Served.inPublic(home, Map.of())) {
            WebClient alice = served.alice();
            String events = alice.start("{'kind': 'game', 'white': 'human', 'black': 'human'}") + "/events";
            while (watchers.size() < EventStreams.MOST_OPEN) {
                watchers.add(served.request(events));
            }
            for (Socket watcher : watchers) {
                assertThat(new String(watcher.getInputStream().readNBytes(12), UTF_8))
                        .endsWith("200");
            }

            assertThat(served.client.get(events).error(429)).contains("watching");
            try (EventReader own = alice.follow(events)) {
                assertThat(own.next()).isPresent();
            }
        } finally {
            for (Socket watcher : watchers) {
                watcher.close();
            }
        }
    }

    @Test
    void gamesThatAStopPausedAreNotCalledExcluded() {
        try (FakeServer model = FakeServer.start(Dialect.TYPESAFE);
                Served served = Served.locally(home, model.environment())) {
            model.behaving(call -> {
                served.client.post("/api/runs/last/stop", "").ok();
                return Behaviour.ANSWER;
            });
            String run = served.client.complete(
                    "{'kind': 'rating', 'model': 'jev', 'reference': 'random', 'concurrency': 1, 'seed': 1}");

            assertThat(served.client.get(run + "/export?format=md").text())
                    .contains("0 excluded, 1 paused", "paused: ")
                    .doesNotContain("biased", "excluded: ");
            assertThat(served.client
                            .get("/api/results")
                            .ok()
                            .at("/others/0/rows/0/paused")
                            .asInt())
                    .isOne();
            assertThat(model.calls()).as("none follows the stop").isOne();
        }
    }
}
