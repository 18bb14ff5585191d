package oneply.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import oneply.app.cli.Main;
import oneply.app.cli.Terminal;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.store.Json;

/** {@code oneply serve} as a process of its own, over a scratch data folder and with one model on a loopback server. */
public final class Site implements AutoCloseable {
    /** Its probabilities vary, and it gives prediction sets and an abstain flag. */
    public static final String MODEL = "stand-in";

    static final Duration PATIENCE = Duration.ofSeconds(90);

    private final HttpClient http = HttpClient.newHttpClient();
    private final FakeServer model = FakeServer.start(Dialect.VEGAML_SERVE);
    private final List<Process> processes = new CopyOnWriteArrayList<>();
    private final Class<?> main;
    private final Map<String, String> environment;
    private final List<String> javaOptions;
    private final Path scratch;
    private final Path home;
    private final int port;
    private Process server;

    public Site(String... javaOptions) {
        this(Main.class, Map.of(), javaOptions);
    }

    Site(Class<?> main, Map<String, String> environment, String... javaOptions) {
        this.main = main;
        this.environment = environment;
        this.javaOptions = List.of(javaOptions);
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            scratch = Files.createTempDirectory("oneply-e2e");
            home = Files.createDirectory(scratch.resolve("home"));
            port = free.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        run("models", "add", MODEL, "--preset", "vegaml-serve", "--url", model.url());
        serve();
    }

    public FakeServer model() {
        return model;
    }

    public Path home() {
        return home;
    }

    public String url() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** Carries out a command over the same data folder, and requires success. In this process, which saves a start. */
    void run(String... arguments) {
        runTyping("", arguments);
    }

    void runTyping(String input, String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        Terminal terminal = new Terminal(new BufferedReader(new StringReader(input)), out, out, false, false);
        if (Main.run(Map.of("ONEPLY_HOME", home.toString(), "PATH", System.getenv("PATH")), terminal, arguments) != 0) {
            throw new AssertionError(List.of(arguments) + " failed: " + said);
        }
    }

    /** Starts a command over the same data folder. It sees none of this process's environment but the path. */
    public Process command(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
        // A killed process cannot remove the libraries that it has unpacked.
        command.add("-Djava.io.tmpdir=" + scratch);
        command.addAll(javaOptions);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(home.resolve("log").toFile()));
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().putAll(environment);
        builder.environment().put("ONEPLY_HOME", home.toString());
        try {
            Process process = builder.start();
            processes.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void serve() {
        server = command("serve", "--port", String.valueOf(port));
        await("the server", () -> {
            if (!server.isAlive()) {
                throw new IllegalStateException(log());
            }
            try {
                return get("health").has("status");
            } catch (UncheckedIOException notYet) {
                return false;
            }
        });
    }

    /** Ends the server without warning, which drops every connection. */
    public void kill() {
        server.destroyForcibly().onExit().join();
    }

    public JsonNode get(String path) {
        return send(request(path));
    }

    public JsonNode post(String path, Map<String, ?> body) {
        return send(posting(path, body));
    }

    void delete(String path) {
        send(request(path).DELETE());
    }

    /** Returns the run's id. A game or a rating is seeded, as it would otherwise differ every time. */
    public String start(Map<String, ?> request) {
        Map<String, Object> seeded = new HashMap<>(request);
        if (Set.of("game", "rating").contains(request.get("kind"))) {
            seeded.putIfAbsent("seed", 1);
        }
        return post("runs", seeded).path("id").asText();
    }

    /** Returns the run once it is at rest. */
    public JsonNode finish(String id) {
        await("run " + id, () -> !get("runs/" + id).path("status").asText().equals("running"));
        return get("runs/" + id);
    }

    /** What an earlier test left going would call the model, and spoil the next test's count of calls. */
    void stopAllWork() {
        get("imports").forEach(job -> delete("jobs/" + job.path("id").asText()));
        for (JsonNode run : get("runs?brief=true")) {
            if (run.path("status").asText().equals("running")) {
                String id = run.path("id").asText();
                // The run may end first, and then the stop is refused.
                http.sendAsync(
                                posting("runs/" + id + "/stop", Map.of()).build(),
                                HttpResponse.BodyHandlers.discarding())
                        .join();
                finish(id);
            }
        }
    }

    public void await(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("waited in vain for " + what + "\n" + log());
            }
            try {
                Thread.sleep(100);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        model.close();
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + "api/" + path)).timeout(PATIENCE);
    }

    private HttpRequest.Builder posting(String path, Map<String, ?> body) {
        return request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        Json.MAPPER.valueToTree(body).toString()));
    }

    private JsonNode send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() >= 400) {
                throw new AssertionError(response + ": " + response.body());
            }
            return Json.MAPPER.readTree(response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private String log() {
        try {
            return Files.readString(home.resolve("log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
