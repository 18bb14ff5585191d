package oneply.speed;

import static oneply.speed.Figures.print;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import oneply.app.testing.Cli;
import oneply.app.testing.RunResults;
import oneply.lab.testing.RandomPlay;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.models.testing.MixedFailures;
import oneply.rules.Fen;

/**
 * The launcher against a loopback server: calls a second beside a bare HTTP client, and a run with failing replies
 * beside a clean one. Exits with 1 if either target is missed.
 */
public final class HostedBenchmark {
    private static final int CONCURRENCY = 32;
    private static final Duration LATENCY = Duration.ofMillis(100);
    private static final double IDEAL = CONCURRENCY * 1000.0 / LATENCY.toMillis();
    private static final double TARGET = 0.9;
    private static final int SHORT_RUN = 800;
    private static final int LONG_RUN = 8000;
    private static final int POSITIONS_WITH_FAILURES = 100;

    private final Launcher oneply;
    private final FakeServer server;

    private HostedBenchmark(Launcher oneply, FakeServer server) {
        this.oneply = oneply;
        this.server = server;
    }

    public static void main(String[] args) throws Exception {
        boolean met;
        try (FakeServer server = FakeServer.start(Dialect.TYPESAFE);
                Launcher oneply = Launcher.scratch(server.environment())) {
            Path positions = Files.write(
                    oneply.home().resolve("many.fen"),
                    RandomPlay.positions(1, 2 * LONG_RUN).stream()
                            .map(Fen::write)
                            .toList());
            oneply.run("sets", "import", positions.toString(), "--name", "many");
            HostedBenchmark benchmark = new HostedBenchmark(oneply, server);
            boolean fast = benchmark.throughput();
            met = benchmark.failures() && fast;
        }
        System.exit(met ? 0 : 1);
    }

    private boolean throughput() throws Exception {
        String body = oneply.run("bench", "--model", "jev", "--dry-run")
                .json()
                .path("first_request")
                .asText();
        // The server shares this machine, so it is warmed first, as a remote one would be.
        bareClient(body, 5000);
        server.taking(LATENCY);
        int first = server.calls();
        bareClient(body, 3 * SHORT_RUN);
        double peer = rateSince(first);

        print("Replies in %d ms, %d at once: %.0f calls/s at best", LATENCY.toMillis(), CONCURRENCY, IDEAL);
        print("  bare JDK client  %.1f calls/s, %.1f%%", peer, 100 * peer / IDEAL);
        // A short run is over before the JVM has compiled its code, so it is shown, and the long one is judged.
        rate(SHORT_RUN, peer);
        return rate(LONG_RUN, peer) >= TARGET * IDEAL;
    }

    private double rate(int positions, double peer) throws IOException, InterruptedException {
        int first = server.calls();
        long start = System.nanoTime();
        int calls = bench(positions).path("calls").asInt();
        double seconds = (System.nanoTime() - start) / 1e9;
        double ours = rateSince(first);
        print(
                "  oneply, %,d calls  %.1f calls/s, %.1f%% (target %.0f%%), %.2f of the bare client;"
                        + " %.1f%% with start-up and scoring",
                calls, ours, 100 * ours / IDEAL, 100 * TARGET, ours / peer, 100 * calls / seconds / IDEAL);
        return ours;
    }

    private boolean failures() throws Exception {
        oneply.run("models", "add", "jev", "--timeout", "1");
        server.taking(Duration.ZERO).always(Behaviour.ANSWER);
        bench(POSITIONS_WITH_FAILURES);
        RunResults clean = RunResults.ofLast(Cli.in(oneply.home()));
        server.behaving(new MixedFailures());
        int calls = bench(POSITIONS_WITH_FAILURES).path("calls").asInt();
        RunResults troubled = RunResults.ofLast(Cli.in(oneply.home()));

        int failed = calls - troubled.answers().size();
        print("Mixed failures: %d of %d attempts failed (%.1f%%)", failed, calls, 100.0 * failed / calls);
        print(
                "  the %d answers equal a clean run's: %s",
                clean.answers().size(), troubled.answers().equals(clean.answers()));
        print("  the metrics equal a clean run's: %s", troubled.metrics().equals(clean.metrics()));
        return failed > 0 && !clean.answers().isEmpty() && troubled.equals(clean);
    }

    /** From the arrival of the first call to the reply to the last. */
    private double rateSince(int first) {
        List<FakeServer.Received> calls = server.received();
        long nanos = calls.get(calls.size() - 1).nanos() - calls.get(first).nanos() + LATENCY.toNanos();
        return (calls.size() - first) / (nanos / 1e9);
    }

    private void bareClient(String body, int calls) throws Exception {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url()))
                .header("Authorization", "Bearer " + FakeServer.KEY)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        Callable<Integer> call =
                () -> client.send(request, HttpResponse.BodyHandlers.ofString()).statusCode();
        ExecutorService threads = Executors.newFixedThreadPool(CONCURRENCY);
        try {
            for (Future<Integer> status : threads.invokeAll(Collections.nCopies(calls, call))) {
                if (status.get() != 200) {
                    throw new IllegalStateException("the server answered " + status.get());
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private JsonNode bench(int positions) throws IOException, InterruptedException {
        return oneply.run(
                        "bench",
                        "--model",
                        "jev",
                        "--set",
                        "many",
                        "--limit",
                        Integer.toString(positions),
                        "--concurrency",
                        Integer.toString(CONCURRENCY))
                .json();
    }
}
