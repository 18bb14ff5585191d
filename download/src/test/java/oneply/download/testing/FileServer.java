package oneply.download.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import oneply.download.Checksum;
import oneply.lab.hash.Sha256;

/** Serves files on loopback, with ranges and redirects, and fails on request. Paths begin with a slash. */
public final class FileServer implements AutoCloseable {
    /** A request as it arrived; an absent header is null. */
    public record Seen(String path, String range, String authorization) {}

    /** After so many bytes the response falls silent, until {@code drop} says to drop its connection. */
    private record Mishap(int status, int after, BooleanSupplier drop, Map<String, String> headers) {}

    private static final Mishap NONE = new Mishap(0, Integer.MAX_VALUE, () -> true, Map.of());

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Map<String, String> redirects = new ConcurrentHashMap<>();
    private final Queue<Mishap> mishaps = new ConcurrentLinkedQueue<>();
    private final List<Seen> requests = new CopyOnWriteArrayList<>();
    private volatile boolean ranges = true;

    public FileServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    public static Checksum sha256(byte[] content) {
        return Checksum.sha256(Sha256.of(content));
    }

    public URI address(String path) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
    }

    public URI serve(String path, byte[] content) {
        files.put(path, content);
        return address(path);
    }

    public URI redirect(String path, String location) {
        redirects.put(path, location);
        return address(path);
    }

    /** The next response that has no mishap yet drops its connection after so many bytes. */
    public void breakNextAfter(int bytes) {
        breakNextAfter(bytes, () -> true);
    }

    /** The same, once the client has taken what was sent, which it may drop if the break comes with it. */
    public void breakNextAfter(int bytes, BooleanSupplier taken) {
        mishaps.add(new Mishap(0, bytes, taken, Map.of()));
    }

    /** The next one falls silent after so many bytes. */
    public void stallNextAfter(int bytes) {
        breakNextAfter(bytes, () -> false);
    }

    public void failNextWith(int status) {
        failNextWith(status, Map.of());
    }

    public void failNextWith(int status, Map<String, String> headers) {
        mishaps.add(new Mishap(status, 0, () -> true, headers));
    }

    public void ignoreRanges() {
        ranges = false;
    }

    public List<Seen> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String range = exchange.getRequestHeaders().getFirst("Range");
        requests.add(new Seen(path, range, exchange.getRequestHeaders().getFirst("Authorization")));
        if (redirects.containsKey(path)) {
            exchange.getResponseHeaders().set("Location", redirects.get(path));
            exchange.sendResponseHeaders(302, -1);
        } else if (files.containsKey(path)) {
            Mishap mishap = mishaps.poll();
            send(exchange, files.get(path), ranges ? range : null, mishap == null ? NONE : mishap);
        } else {
            exchange.sendResponseHeaders(404, -1);
        }
        exchange.close();
    }

    private static void send(HttpExchange exchange, byte[] content, String range, Mishap mishap) throws IOException {
        int from = range == null ? 0 : Integer.parseInt(range.replaceAll("bytes=(\\d+)-.*", "$1"));
        int length = content.length - from;
        mishap.headers().forEach(exchange.getResponseHeaders()::set);
        if (mishap.status() != 0 || (range != null && length <= 0)) {
            exchange.sendResponseHeaders(mishap.status() != 0 ? mishap.status() : 416, -1);
            return;
        } else if (range != null) {
            exchange.getResponseHeaders()
                    .set("Content-Range", "bytes " + from + "-" + (content.length - 1) + "/" + content.length);
        }
        exchange.sendResponseHeaders(range == null ? 200 : 206, length == 0 ? -1 : length);
        exchange.getResponseBody().write(content, from, Math.min(length, mishap.after()));
        exchange.getResponseBody().flush();
        if (mishap.after() < length) {
            try {
                while (!mishap.drop().getAsBoolean()) {
                    Thread.sleep(10);
                }
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
            throw new IOException("the server drops a connection whose handler throws");
        }
    }
}
