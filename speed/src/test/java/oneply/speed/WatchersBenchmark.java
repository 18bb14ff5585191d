package oneply.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.speed.Figures.print;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * One game before 200 watchers and a stalled one, beside the same game before a single watcher. Each move is timed from
 * the request to step, which comes before the move is even chosen, until a watcher has read it.
 */
public final class WatchersBenchmark {
    private static final int WATCHERS = 200;
    private static final double TARGET_MS = 100;
    private static final String GAME = "{'kind': 'game', 'white': 'random', 'black': 'random', 'seed': 5%s}";

    private WatchersBenchmark() {}

    public static void main(String[] args) throws Exception {
        boolean met;
        try (Launcher launcher = Launcher.scratch(Map.of());
                ServerProcess server = ServerProcess.start(launcher)) {
            String whole = server.member().complete(GAME.formatted(""));
            int plies = server.visitor().get(whole).ok().path("plies").asInt();
            print(
                    "A game of %d plies, whose events come to %d KB",
                    plies, server.visitor().get(whole + "/events").text().length() / 1000);
            double alone = watch(server, 1, false, plies);
            double crowd = watch(server, WATCHERS, true, plies);
            print("ratio of the p95s %.1f (target: every move, and a p95 under %.0f ms)", crowd / alone, TARGET_MS);
            met = crowd < TARGET_MS;
        }
        System.exit(met ? 0 : 1);
    }

    private static double watch(ServerProcess server, int watchers, boolean withStalled, int plies) throws Exception {
        String run = server.member().start(GAME.formatted(", 'paused': true"));
        long[] asked = new long[plies];
        Semaphore arrivals = new Semaphore(0);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (Socket stalled = withStalled ? connect(server, run + "/events", 1024) : null) {
            List<Future<long[]>> readers = new ArrayList<>();
            for (int i = 0; i < watchers; i++) {
                Socket socket = connect(server, run + "/events?types=moved", 1 << 16);
                readers.add(threads.submit(() -> read(socket, plies, arrivals)));
            }
            await(arrivals, watchers);
            for (int ply = 0; ply < plies; ply++) {
                asked[ply] = System.nanoTime();
                server.member().post(run + "/pace", "{'action': 'step'}").ok();
                await(arrivals, watchers);
            }
            double[] millis = new double[watchers * plies];
            for (int i = 0; i < millis.length; i++) {
                millis[i] = (readers.get(i / plies).get()[i % plies] - asked[i % plies]) / 1e6;
            }
            print(
                    "%3d watching%s: all %,d deliveries, in order; %s",
                    watchers, withStalled ? ", 1 stalled" : "", millis.length, ServerProcess.spread(millis));
            return ServerProcess.quantile(millis, 0.95);
        } finally {
            threads.shutdownNow();
        }
    }

    private static void await(Semaphore arrivals, int watchers) throws InterruptedException {
        if (!arrivals.tryAcquire(watchers, 30, TimeUnit.SECONDS)) {
            throw new IllegalStateException("a watcher missed a move");
        }
    }

    /** HTTP/1.0, so that the stream is not cut into chunks. */
    private static Socket connect(ServerProcess server, String path, int bufferBytes) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(bufferBytes);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), server.visitor().base().getPort()));
        socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    /** When each move arrived. One arrival is signalled first, for the opening of the stream. */
    private static long[] read(Socket socket, int plies, Semaphore arrivals) throws IOException {
        long[] times = new long[plies];
        int ply = 0;
        try (socket;
                BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("retry:")) {
                    arrivals.release();
                } else if (line.startsWith("data: {\"number\"")) {
                    if (!line.contains("\"ply\":" + (ply + 1) + ",")) {
                        throw new IllegalStateException("expected ply " + (ply + 1) + ", but got " + line);
                    }
                    times[ply++] = System.nanoTime();
                    arrivals.release();
                }
            }
        }
        return times;
    }
}
