package oneply.speed;

import static oneply.speed.Figures.print;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import oneply.app.testing.WebClient;

/**
 * 100 visitors who read without a pause while a rating is played at full speed, beside the same crowd asking only for
 * {@code /api/health}. The readers share the machine with the server. Argument: seconds for each (15).
 */
public final class ReadersBenchmark {
    private static final int READERS = 100;
    private static final int EARLIER_RATINGS = 10;
    private static final double TARGET_MS = 200;

    private ReadersBenchmark() {}

    private record Load(double p95, int errors) {}

    public static void main(String[] args) throws Exception {
        Duration span = Duration.ofSeconds(args.length > 0 ? Integer.parseInt(args[0]) : 15);
        System.setProperty("http.maxConnections", Integer.toString(READERS));
        boolean met;
        try (Launcher launcher = Launcher.scratch(Map.of());
                ServerProcess server = ServerProcess.start(launcher)) {
            WebClient member = server.member();
            String bench = member.complete("{'kind': 'benchmark', 'model': 'checks'}");
            for (int i = 0; i < EARLIER_RATINGS; i++) {
                member.complete("{'kind': 'rating', 'model': 'one-ply', 'reference': 'random', 'max_games': 4}");
            }
            String live = member.start(
                    "{'kind': 'rating', 'model': 'one-ply', 'reference': 'stockfish:elo=1320,random=0.6', 'target': 25, 'max_games': 100000}");
            member.until(live, run -> run.at("/progress/done").asInt() > 0);
            List<String> pages = List.of(
                    "/",
                    "/api/results",
                    "/api/runs?brief=true",
                    live,
                    live + "/games",
                    live + "/games/0",
                    bench,
                    bench + "/positions");

            Load cold = read("warming up", server, pages, span);
            int before = member.get(live).ok().path("games").asInt();
            Load ours = read("every page", server, pages, span);
            JsonNode after = member.get(live).ok();
            Load peer = read("health only", server, List.of("/api/health"), span);
            print(
                    "The rating is %s, and began %d games meanwhile",
                    after.path("status").asText(), after.path("games").asInt() - before);
            print(
                    "ratio of the p95s %.1f (target: no error, and a p95 under %.0f ms)",
                    ours.p95() / peer.p95(), TARGET_MS);
            met = cold.errors() + ours.errors() == 0
                    && ours.p95() < TARGET_MS
                    && after.path("status").asText().equals("running");
        }
        System.exit(met ? 0 : 1);
    }

    private static Load read(String name, ServerProcess server, List<String> pages, Duration span) throws Exception {
        long end = System.nanoTime() + span.toNanos();
        AtomicInteger errors = new AtomicInteger();
        List<Callable<double[]>> readers = IntStream.range(0, READERS)
                .<Callable<double[]>>mapToObj(reader -> () -> {
                    DoubleStream.Builder millis = DoubleStream.builder();
                    for (int page = reader; System.nanoTime() < end; page++) {
                        long start = System.nanoTime();
                        if (!fetch(server.visitor()
                                .base()
                                .resolve(pages.get(page % pages.size()))
                                .toURL())) {
                            errors.incrementAndGet();
                        }
                        millis.add((System.nanoTime() - start) / 1e6);
                    }
                    return millis.build().toArray();
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(READERS);
        DoubleStream.Builder all = DoubleStream.builder();
        for (Future<double[]> reader : threads.invokeAll(readers)) {
            Arrays.stream(reader.get()).forEach(all);
        }
        threads.shutdown();
        double[] millis = all.build().toArray();
        print(
                "%-12s %,6d requests/s, %d errors; %s",
                name, millis.length / span.toSeconds(), errors.get(), ServerProcess.spread(millis));
        return new Load(ServerProcess.quantile(millis, 0.95), errors.get());
    }

    private static boolean fetch(URL page) {
        try {
            HttpURLConnection connection = (HttpURLConnection) page.openConnection();
            connection.setRequestProperty("Accept-Encoding", "gzip");
            connection.setReadTimeout(30_000);
            try (InputStream body = connection.getInputStream()) {
                return body.transferTo(OutputStream.nullOutputStream()) > 0 && connection.getResponseCode() == 200;
            }
        } catch (IOException e) {
            return false;
        }
    }
}
