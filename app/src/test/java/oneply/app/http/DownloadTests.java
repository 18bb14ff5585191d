package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import oneply.app.server.access.Censor;
import oneply.app.server.access.Identity;
import oneply.app.server.live.Requester;
import oneply.app.testing.WebClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DownloadTests {
    @TempDir
    Path folder;

    @Test
    void aSiteInAZipVerifiesAndTellsOfLaterAttempts() throws IOException {
        try (Served served = Served.locally(folder.resolve("home"), Map.of())) {
            String rating = "{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 2, 'seed': 1}";
            String ids = Stream.of(rating, "{'kind': 'benchmark', 'model': 'random', 'limit': 4}")
                    .map(body -> served.client.complete(body).substring("/api/runs/".length()))
                    .collect(Collectors.joining(","));
            assertThat(site(served, ids, "first").resolve("index.html")).exists();
            served.client.complete(rating);
            Path site = site(served, ids, "second");

            assertThat(served.cli.run("verify", site.toString()).status()).isZero();
            assertThat(Files.readString(site.resolve("site.json"))).contains("\"attempts\":2");
            served.client.start("{'kind': 'game', 'white': 'human', 'black': 'human'}");
            assertThat(served.client.get("/api/site?runs=last").error(409)).contains("still running");
            served.client.get("/api/site?runs=none").error(404);
            assertThat(served.logged).isEmpty();
        }
    }

    @Test
    void aClosedConnectionShowsThatItsRequesterHasLeft() throws Exception {
        BlockingQueue<Boolean> left = new LinkedBlockingQueue<>();
        Javalin server = Javalin.create(config -> config.routes.get("/", http -> {
                    Requester requester = new Call(http, Identity.VISITOR, new Censor(Map.of(), List.of())).reader();
                    Thread.sleep(50);
                    left.add(requester.left());
                    for (int look = 0; look < 1000 && !requester.left(); look++) {
                        Thread.sleep(10);
                    }
                    left.add(requester.left());
                }))
                .start("127.0.0.1", 0);
        try {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
                socket.getOutputStream().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
                assertThat(left.take()).isFalse();
            }
            assertThat(left.take()).isTrue();
        } finally {
            server.stop();
        }
    }

    @Test
    void theFitThatIsSavedIsTheOneShownThoughTheRunHasGrown() {
        try (Served served = Served.locally(folder, Map.of())) {
            WebClient client = served.client;
            String run = client.complete("{'kind': 'benchmark', 'model': 'instinct', 'limit': 60, 'max_calls': 90}");
            long through = client.get(run).ok().path("last_event").asLong();
            JsonNode shown =
                    client.get(run + "/recalibration?through=" + through).ok().path("fit");
            client.post(run + "/resume", "{'max_calls': 1000}").ok();
            client.atRest(run);

            assertThat(client.get(run + "/recalibration").ok().path("fit")).isNotEqualTo(shown);
            assertThat(client.post(run + "/recalibration", "{'save': 'fitted', 'through': " + through + "}")
                            .ok()
                            .path("fit"))
                    .isEqualTo(shown);
        }
    }

    private Path site(Served served, String ids, String name) throws IOException {
        Path zip = served.client
                .exchange(
                        "GET",
                        "/api/site?runs=" + ids,
                        "",
                        HttpResponse.BodyHandlers.ofFile(folder.resolve(name + ".zip")))
                .body();
        try (ZipFile files = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : Collections.list(files.entries())) {
                Path file = folder.resolve(name).resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(files.getInputStream(entry), file);
            }
        }
        return folder.resolve(name).resolve("oneply-site");
    }
}
