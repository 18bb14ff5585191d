package oneply.app.cli.sets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.Zstd;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FetchCommandTest {
    private static final byte[] PUZZLES = """
            PuzzleId,FEN,Moves
            one,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8
            again,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b5 a1a8
            two,2r3k1/1p3ppp/8/8/8/8/3R4/3RK3 b - - 0 1,b7b6 d2d8 c8d8 d1d8
            none,4k3/8/8/r7/8/8/1P6/4K3 b - - 0 1,a5a3 b2a3
            """.getBytes(UTF_8);

    @TempDir
    Path home;

    private final AtomicInteger requests = new AtomicInteger();
    private final AtomicBoolean proxied = new AtomicBoolean();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        requests.incrementAndGet();
        proxied.compareAndSet(false, exchange.getRequestURI().isAbsolute());
        String path = exchange.getRequestURI().getPath();
        if (path.startsWith("/busy/") && requests.get() < 3) {
            try (exchange) {
                exchange.getResponseHeaders().set("Retry-After", path.substring("/busy/".length()));
                exchange.sendResponseHeaders(429, -1);
            }
            return;
        }
        byte[] body = path.equals("/cut") ? PUZZLES : Zstd.compress(PUZZLES);
        try (exchange) {
            exchange.sendResponseHeaders(path.equals("/gone") ? 404 : 200, path.equals("/cut") ? body.length + 1 : 0);
            do {
                exchange.getResponseBody().write(body);
                exchange.getResponseBody().flush();
            } while (path.equals("/endless"));
        }
    }

    private Cli from(String path) {
        return Cli.in(home)
                .with(
                        "ONEPLY_PUZZLES_URL",
                        "http://127.0.0.1:" + server.getAddress().getPort() + path);
    }

    @Test
    void nothingIsContactedBeforeConsent() {
        for (String answer : new String[] {"", "n\n"}) {
            Cli.Result refused = from("/all").typing(answer).run("sets", "fetch");
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("Lichess", "CC0", "300 MB", "--yes");
        }
        assertThat(requests).hasValue(0);
        assertThat(from("/all")
                        .typing("y\n")
                        .json("sets", "fetch")
                        .get("imported")
                        .asInt())
                .isEqualTo(4);
        assertThat(from("/all").run("sets", "fetch", "--yes").err()).contains("already exists");
        assertThat(requests).hasValue(1);
    }

    @Test
    @Timeout(60)
    void theDownloadStopsOnceEachGroupHasItsSample() {
        JsonNode report = from("/endless").json("sets", "fetch", "--yes", "--per-group", "1", "--horizon", "2");
        assertThat(report.get("groups").findValuesAsText("n")).containsExactly("1", "1", "1");
        assertThat(report.get("left_out").asInt()).isEqualTo(1);
    }

    @Test
    void aBrokenDownloadIsAFaultAndStoresNothing() {
        for (String path : new String[] {"/cut", "/gone"}) {
            Cli.Result broken = from(path).run("sets", "fetch", "--yes");
            assertThat(broken.status()).as(broken.err()).isEqualTo(1);
            assertThat(broken.err()).contains("cannot download", path);
        }
        assertThat(Cli.in(home).json("sets", "list")).hasSize(5);
    }

    @Test
    void aBusyServerIsAskedAgainUnlessItWantsALongPause() {
        Cli.Result later = from("/busy/3600").run("sets", "fetch", "--yes");
        assertThat(later.status()).isEqualTo(1);
        assertThat(later.err()).contains("429", "asks to wait 3600 s");

        assertThat(from("/busy/0")
                        .json("sets", "fetch", "--yes")
                        .get("imported")
                        .asInt())
                .isEqualTo(4);
        assertThat(requests).hasValue(3);
    }

    @Test
    void theEnvironmentsProxyIsUsed() {
        int port = server.getAddress().getPort();
        // The server is its own proxy, under a spelling of its address that is not exempt.
        Cli.in(home)
                .with("HTTP_PROXY", "127.0.0.1:" + port)
                .json("sets", "fetch", "--yes", "--url", "http://[::ffff:127.0.0.1]:" + port + "/all");

        assertThat(proxied).isTrue();
    }
}
