package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import oneply.app.testing.EventReader;
import oneply.app.testing.WebClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class EventStreamTests {
    private static final String GAME =
            "{'kind': 'game', 'white': 'random', 'black': 'random', 'seed': 5, 'paused': true}";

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
    void aWatcherThatComesBackMissesNothingAndGetsNothingTwice() throws IOException {
        String run = client.start(GAME);
        List<EventReader.Message> seen = new ArrayList<>();
        try (EventReader first = client.follow(run + "/events")) {
            client.post(run + "/pace", "{'action': 'play'}").ok();
            while (seen.size() < 10) {
                seen.add(first.next().orElseThrow());
            }
        }
        seen.addAll(client.with("Last-Event-ID", seen.get(9).id())
                .follow(run + "/events?after=1")
                .rest());

        assertThat(seen.remove(seen.size() - 1))
                .isEqualTo(new EventReader.Message("", "end", "{\"status\":\"finished\"}", false));
        assertThat(seen)
                .extracting(EventReader.Message::data)
                .isEqualTo(client.get(run + "/export").text().lines().skip(1).toList());
        assertThat(seen)
                .extracting(EventReader.Message::id)
                .isEqualTo(IntStream.rangeClosed(1, seen.size())
                        .mapToObj(Integer::toString)
                        .toList());
        assertThat(client.follow(run + "/events?after=999999").rest())
                .extracting(EventReader.Message::event)
                .containsExactly("end");
        client.get(run + "/events?types=mvoed").error(400);
        client.with("Last-Event-ID", "x").get(run + "/events").error(400);
    }

    @Test
    void everyWatcherGetsEveryMoveBesideOneThatReadsNothing() throws IOException {
        String run = client.start(GAME);
        try (Socket stalled = new Socket()) {
            stalled.setReceiveBufferSize(1024);
            stalled.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), client.base().getPort()));
            stalled.getOutputStream()
                    .write(("GET " + run + "/events HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
            List<EventReader> watchers = IntStream.range(0, 10)
                    .mapToObj(i -> client.follow(run + "/events?types=moved"))
                    .toList();
            client.post(run + "/pace", "{'action': 'play'}").ok();
            int plies = client.atRest(run).path("plies").asInt();
            for (EventReader watcher : watchers) {
                List<EventReader.Message> messages = watcher.rest();
                assertThat(messages.subList(0, messages.size() - 1))
                        .extracting(message -> message.json().path("ply").asInt())
                        .isEqualTo(IntStream.rangeClosed(1, plies).boxed().toList());
            }
        }
    }

    @Test
    void oneGameOfARatingCanBeFollowedAlone() throws IOException {
        String run = client.start(
                "{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 2, 'seed': 1}");
        List<EventReader.Message> messages =
                client.follow(run + "/events?unit=1&types=moved,game-ended").rest();
        assertThat(messages)
                .hasSize(client.get(run + "/games").ok().at("/1/plies").asInt() + 2);
        assertThat(messages.get(0).json().path("unit").asInt()).isEqualTo(1);
    }

    @Test
    void aServerThatIsToldToExitStopsItsRuns(@TempDir Path logs) throws IOException, InterruptedException {
        Path log = logs.resolve("serve.log");
        Process server = served.cli.spawn(log, "serve", "--port=0");
        try {
            Pattern address = Pattern.compile("http://\\S+(?=\\s)");
            while (server.isAlive() && !address.matcher(Files.readString(log)).find()) {
                Thread.sleep(20);
            }
            WebClient other = WebClient.of(URI.create(address.matcher(Files.readString(log))
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group()));
            EventReader watcher = other.follow(other.start(GAME) + "/events");
            server.destroy();
            assertThat(watcher.rest())
                    .last()
                    .extracting(EventReader.Message::data)
                    .isEqualTo("{\"status\":\"stopped\"}");
            server.waitFor();
            assertThat(Files.readString(log)).doesNotContain("Exception", "WARN");
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aSilentStreamBeatsAndEndsWithTheServer() throws IOException {
        EventReader watcher = client.follow(client.start(GAME) + "/events?types=ended");
        watcher.nextOfAnyKind();
        assertThat(watcher.nextOfAnyKind().orElseThrow().comment()).isTrue();
        served.server.close();
        assertThat(watcher.rest()).extracting(EventReader.Message::event).containsExactly("", "end");
    }

    @Test
    void aRunOfAnotherProcessAppearsLiveAndItsDeathEndsTheStream(@TempDir Path logs) throws IOException {
        // At this pace the game outlasts the test's timeout.
        Process play = served.cli.spawn(
                logs.resolve("play.log"), "play", "--white=random", "--black=random", "--seed=5", "--delay=600");
        try {
            client.until(
                    "/api/runs?brief=true", runs -> runs.at("/0/progress/done").asInt() > 0);
            EventReader watcher = client.follow("/api/runs/last/events?types=moved&after="
                    + client.get("/api/runs/last").ok().path("last_event"));
            assertThat(watcher.next().orElseThrow().json().path("ply").asInt()).isGreaterThan(1);
            client.post("/api/runs/last/pace", "{'action': 'pause'}").error(409);
            play.destroyForcibly();
            assertThat(watcher.rest())
                    .last()
                    .extracting(EventReader.Message::data)
                    .isEqualTo("{\"status\":\"interrupted\"}");
        } finally {
            play.destroyForcibly();
        }
        client.post("/api/runs/last/resume", "").ok();
        JsonNode over = client.atRest("/api/runs/last");
        assertThat(over.path("status").asText()).isEqualTo("finished");
        assertThat(over.path("plies").asInt()).isGreaterThan(200);
    }
}
