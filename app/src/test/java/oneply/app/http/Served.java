package oneply.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import oneply.app.Laboratory;
import oneply.app.testing.Cli;
import oneply.app.testing.WebClient;
import oneply.download.testing.FileServer;
import oneply.models.local.PinnedModel;
import oneply.models.testing.TinyHub;

/** A real server on a free loopback port, over a data folder of the test's own. */
final class Served implements AutoCloseable {
    static final String PASSWORD = "correct horse";

    final Cli cli;
    final Laboratory lab;
    final WebServer server;
    final WebClient client;
    final List<Throwable> logged = new CopyOnWriteArrayList<>();
    private volatile Duration ahead = Duration.ZERO;

    private Served(
            Path home, Map<String, String> more, boolean open, List<String> hostnames, List<PinnedModel> pinned) {
        Map<String, String> environment = new HashMap<>(more);
        environment.put("ONEPLY_HOME", home.toString());
        environment.putIfAbsent("HF_HOME", home.resolve("no-cache").toString());
        cli = new Cli(environment, "");
        lab = new Laboratory(
                environment,
                new Clock() {
                    @Override
                    public ZoneId getZone() {
                        return ZoneOffset.UTC;
                    }

                    @Override
                    public Clock withZone(ZoneId zone) {
                        throw new UnsupportedOperationException();
                    }

                    @Override
                    public Instant instant() {
                        return Instant.now().plus(ahead);
                    }
                },
                pinned);
        if (open && lab.accounts().list().isEmpty()) {
            lab.accounts().add("alice", null, () -> PASSWORD);
        }
        server = WebServer.start(
                lab,
                new ServerSettings(
                        InetAddress.getLoopbackAddress(), 0, open, hostnames, List.of(), Duration.ofMillis(200)),
                logged::add);
        client = WebClient.of(server.address());
    }

    static Served locally(Path home, Map<String, String> environment) {
        return new Served(home, environment, false, List.of(), PinnedModel.ALL);
    }

    static Served withTinyModels(Path home, FileServer hub) {
        return new Served(home, Map.of("HF_ENDPOINT", hub.address("").toString()), false, List.of(), TinyHub.MODELS);
    }

    /** With the account alice. */
    static Served inPublic(Path home, Map<String, String> environment, String... hostnames) {
        return new Served(home, environment, true, List.of(hostnames), PinnedModel.ALL);
    }

    WebClient alice() {
        return client.signedIn("alice", PASSWORD);
    }

    /** Adds an account from the command line, and signs it in. */
    WebClient member(String name, String... flags) {
        cli.typing(PASSWORD + "\n")
                .json(Stream.concat(Stream.of("users", "add", name, "--password-stdin"), Stream.of(flags))
                        .toArray(String[]::new));
        return client.signedIn(name, PASSWORD);
    }

    void passTime(Duration time) {
        ahead = ahead.plus(time);
    }

    /** The status line of a request that the JDK's client would not send. */
    String raw(String requestLine, String... headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            socket.getOutputStream()
                    .write((requestLine + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    /** Sends a visitor's request, and reads nothing. */
    Socket request(String path) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort());
        socket.getOutputStream().write(("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    @Override
    public void close() {
        server.close();
        lab.close();
    }
}
