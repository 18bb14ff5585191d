package oneply.e2e;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import oneply.app.cli.Main;
import oneply.app.cli.Terminal;
import oneply.inference.Architecture;
import oneply.models.local.PinnedFile;
import oneply.models.local.PinnedModel;
import oneply.models.local.Repository;
import oneply.rules.testing.Prerequisites;

/** A loopback hub with a Laya of random weights, and a {@code oneply} command that has that one pinned. */
final class TinyLaya implements AutoCloseable {
    static final String REPOSITORY = "tiny/laya";

    private static final String REVISION = "0123456789abcdef0123456789abcdef01234567";
    private static final String WEIGHTS = "model.safetensors";
    private static final List<String> FILES = List.of(
            "rl_agent_config.json",
            "encoder/config.json",
            "tokenizer/tokenizer_config.json",
            "tokenizer/tokenizer.json",
            WEIGHTS);

    final AtomicInteger requests = new AtomicInteger();
    /** The second half of the weights waits for this. */
    final CompletableFuture<Void> rest = new CompletableFuture<>();

    volatile boolean open;

    private final HttpServer server;

    TinyLaya() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        for (String file : FILES) {
            server.createContext("/" + REPOSITORY + "/resolve/" + REVISION + "/" + file, call -> send(call, file));
        }
        server.start();
    }

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        List<PinnedFile> files = new ArrayList<>();
        for (String file : FILES) {
            byte[] content = read(file);
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(content);
            files.add(PinnedFile.exact(file, content.length, HexFormat.of().formatHex(hash)));
        }
        List<Repository> from = List.of(new Repository(REPOSITORY, REVISION, "", files, null));
        PinnedModel laya = new PinnedModel("laya", Architecture.LAYA, "random weights", "MIT", 1024, from);
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        Terminal terminal = new Terminal(new BufferedReader(Reader.nullReader()), out, out, false, false);
        System.exit(Main.run(System.getenv(), List.of(laya), terminal, args));
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        rest.complete(null);
        server.stop(0);
    }

    private void send(HttpExchange call, String file) throws IOException {
        requests.incrementAndGet();
        try (call) {
            if (!open) {
                call.sendResponseHeaders(403, -1);
                return;
            }
            byte[] content = read(file);
            int half = content.length / 2;
            call.sendResponseHeaders(200, content.length);
            call.getResponseBody().write(content, 0, half);
            call.getResponseBody().flush();
            if (file.equals(WEIGHTS)) {
                rest.join();
            }
            call.getResponseBody().write(content, half, content.length - half);
        }
    }

    private static byte[] read(String file) throws IOException {
        return Files.readAllBytes(Prerequisites.checkout().resolve("inference/src/test/fixtures/laya/" + file));
    }
}
