package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import oneply.app.server.background.SetCards;
import oneply.app.testing.Cli;
import oneply.app.testing.WebClient;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server without sign-in refuses, and how it says so. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GuardTests {
    private static final String BENCH = "{'kind': 'benchmark', 'model': 'random', 'limit': 4}";

    private Path home;
    private Served served;
    private WebClient client;

    @BeforeAll
    void serve(@TempDir Path folder) {
        home = folder;
        served = Served.locally(home, Map.of());
        client = served.client;
    }

    @AfterEach
    void nothingWasStarted() {
        assertThat(client.get("/api/runs").ok()).isEmpty();
        assertThat(served.logged).isEmpty();
    }

    @AfterAll
    void stop() {
        served.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            400 | not valid JSON     | {'kind':
            400 | not valid JSON     | {'kind': 'game'} {}
            400 | Duplicate          | {'kind': 'game', 'kind': 'rating'}
            400 | JSON object        | [1]
            400 | kind is missing    | {}
            400 | benchmark, game    | {'kind': 'duel'}
            400 | model is missing   | {'kind': 'benchmark'}
            400 | model must be      | {'kind': 'benchmark', 'model': 3}
            400 | limit must be      | {'kind': 'benchmark', 'model': 'random', 'limit': 'ten'}
            400 | limit must be      | {'kind': 'benchmark', 'model': 'random', 'limit': 1.5}
            400 | limit must be      | {'kind': 'benchmark', 'model': 'random', 'limit': 4294967297}
            400 | at least 1         | {'kind': 'benchmark', 'model': 'random', 'limit': 0}
            400 | whole number or    | {'kind': 'benchmark', 'model': 'random', 'options': 'some'}
            400 | set must be        | {'kind': 'benchmark', 'model': 'random', 'set': [1]}
            400 | concurrency        | {'kind': 'benchmark', 'model': 'random', 'concurrency': 0}
            400 | 'url', 'model_path'| {'kind': 'benchmark', 'model': 'jev', 'url': 'x', 'model_path': 'y'}
            400 | field 'book'       | {'kind': 'rating', 'model': 'random', 'book': 'openings.pgn'}
            400 | field 'path'       | {'kind': 'game', 'white': 'random', 'black': 'random', 'path': 'x'}
            400 | king               | {'kind': 'game', 'white': 'random', 'black': 'random', 'fen': '8/8/8/8/8/8/8/8 w - -'}
            400 | delay_ms           | {'kind': 'game', 'white': 'random', 'black': 'random', 'delay_ms': -1}
            400 | cannot read        | {'kind': 'game', 'white': 'stockfish:path=x', 'black': 'random'}
            409 | nobody             | {'kind': 'benchmark', 'model': 'nobody'}
            409 | nobody             | {'kind': 'rating', 'model': 'nobody', 'dry_run': true}
            409 | TYPESAFE_API_KEY   | {'kind': 'benchmark', 'model': 'jev'}
            409 | ../mine            | {'kind': 'benchmark', 'model': 'random', 'set': '../mine'}
            409 | not installed      | {'kind': 'game', 'white': 'stockfish-19', 'black': 'random'}
            """)
    void aRequestThatCannotBeRunSaysWhy(int status, String cause, String body) {
        assertThat(client.post("/api/runs", body).error(status)).contains(cause);
    }

    @Test
    void aLargeBodyIsRefusedWithTheLimit() throws IOException {
        assertThat(client.post("/api/runs", " ".repeat(Call.MOST_BODY_BYTES) + BENCH)
                        .error(413))
                .contains("65536");
        assertThat(served.raw(
                        "POST /api/sets?name=big",
                        "Host: localhost",
                        "Content-Length: " + (SetCards.MOST_UPLOAD_BYTES + 1),
                        "Expect: 100-continue"))
                .contains("413");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8787,200",
        "127.0.0.1,200",
        "[::1]:8787,200",
        "other.example,403",
        "127.0.0.1.other.example:8787,403",
        "localhost.other.example,403"
    })
    void onlyLoopbackNamesAreAnswered(String host, String status) throws IOException {
        assertThat(served.raw("GET /api/runs", "Host: " + host)).contains(status);
        assertThat(served.raw("GET /", "Host: " + host)).contains(status);
    }

    @ParameterizedTest
    @CsvSource({
        "Origin,https://other.example",
        "Origin,null",
        "Origin,http://127.0.0.1:1",
        "Sec-Fetch-Site,cross-site",
        "Sec-Fetch-Site,same-site",
        "X-Forwarded-For,192.0.2.1"
    })
    void anotherSiteOrAProxyStartsNothing(String header, String value) {
        client.with(header, value).post("/api/runs", BENCH).error(403);
    }

    @Test
    void aFormCannotSendJsonButOurOwnPageCan() {
        client.with("Content-Type", "text/plain").post("/api/runs", BENCH).error(400);
        client.with("Origin", client.base().toString())
                .with("Sec-Fetch-Site", "same-origin")
                .post("/api/runs", BENCH.replace("}", ", 'dry_run': true}"))
                .ok();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/api/nothing",
                "/api/runs/nothing",
                "/api/runs/last/events",
                "/api/jobs/1",
                "/assets",
                "/engine/..",
                "/engine/../pom.xml"
            })
    void whatIsNotThereIsAJson404(String path) {
        client.get(path).error(404);
        client.post(path, "").error(404);
    }

    @Test
    void anAddressThatJettyRefusesGetsJsonToo() {
        client.get("/assets/../../app/http/openapi.json").error(400);
    }

    @Test
    void thePageIsCompressedAndItsHashedAssetsAreKeptForLong() throws IOException {
        WebClient.Reply page = client.get("/");
        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "'wasm-unsafe-eval'")
                .doesNotContain("unsafe-inline", "'unsafe-eval'");
        assertThat(client.with("If-None-Match", page.header("ETag")).get("/").status())
                .isEqualTo(304);

        String script = "/"
                + Pattern.compile("assets/[^\"]+\\.js")
                        .matcher(page.text())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group();
        HttpResponse<InputStream> packed = client.with("Accept-Encoding", "gzip")
                .exchange("GET", script, "", HttpResponse.BodyHandlers.ofInputStream());
        assertThat(packed.headers().firstValue("Cache-Control").orElseThrow()).contains("immutable");
        assertThat(new String(new GZIPInputStream(packed.body()).readAllBytes(), UTF_8))
                .isEqualTo(client.get(script).text());
    }

    @Test
    void theEnginesFilesAreServedUnchanged(@TempDir Path lite) throws IOException {
        byte[] module = {0, 'a', 's', 'm', (byte) 0xff};
        Files.write(lite.resolve("engine.wasm"), module);
        Javalin files = Javalin.create(config -> config.routes.get("/<file>", new StaticFiles(() -> lite)::serve))
                .start("127.0.0.1", 0);
        try {
            HttpResponse<byte[]> reply = WebClient.of(URI.create("http://127.0.0.1:" + files.port()))
                    .exchange("GET", "/engine/engine.wasm", "", HttpResponse.BodyHandlers.ofByteArray());
            assertThat(reply.body()).isEqualTo(module);
            assertThat(reply.headers().firstValue("Content-Type")).contains("application/wasm");
        } finally {
            files.stop();
        }
    }

    @Test
    void aPortInUseGetsAClearMessage() {
        Cli.Result result = served.cli.run("serve", "--port", "" + client.base().getPort());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains("port " + client.base().getPort() + " is in use", "--port")
                .doesNotContain("Exception");
    }

    @Test
    void publicModeNeedsAnAccountAndAnyOtherAddressIsPublic(@TempDir Path empty) {
        for (String flag : List.of("--public", "--host=0.0.0.0")) {
            Cli.Result result = Cli.in(empty).run("serve", "--port", "0", flag);
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).contains("oneply users add");
        }
        assertThat(home.resolve("accounts.db")).doesNotExist();
    }
}
