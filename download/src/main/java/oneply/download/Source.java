package oneply.download;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Flow;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/**
 * The address of one file, with its redirects. An {@link IOException} is worth another attempt; a fault is not.
 *
 * @param name what faults call the file
 */
record Source(HttpClient client, Duration stall, @Nullable String token, URI first, String name) {
    private static final int MOST_REDIRECTS = 10;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    /** The server may answer later, and not before the pause that it asks for. */
    static final class Busy extends IOException {
        final Duration pause;

        Busy(int status, Duration pause) {
            super("HTTP status " + status
                    + (pause.isZero() ? "" : "; the server asks for a pause of " + pause.toSeconds() + " s"));
            this.pause = pause;
        }
    }

    @FunctionalInterface
    interface Reader {
        void read(HttpResponse<?> response, Body body) throws IOException, InterruptedException;
    }

    /** Asks for the bytes from this offset on, and gives the reader the first response that is no redirect. */
    void get(long from, Reader reader) throws IOException, InterruptedException {
        URI address = first;
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            HttpResponse<Flow.Publisher<List<ByteBuffer>>> response = send(address, from);
            try (Body body = new Body()) {
                response.body().subscribe(body);
                if (!REDIRECTS.contains(response.statusCode())) {
                    reader.read(response, body);
                    return;
                }
                address = redirect(response);
            }
        }
        throw refused("it redirects without end");
    }

    /** For a file of unknown size, which cannot be resumed. */
    byte[] whole(int mostBytes) throws IOException, InterruptedException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        get(0, (response, body) -> {
            requireWhole(response);
            for (List<ByteBuffer> piece = body.next(stall); piece != null; piece = body.next(stall)) {
                for (ByteBuffer bytes : piece) {
                    Channels.newChannel(content).write(bytes);
                }
                if (content.size() > mostBytes) {
                    throw refused("it is over " + Offer.size(mostBytes) + ", far more than expected");
                }
            }
        });
        return content.toByteArray();
    }

    /** Fails unless the response holds the whole file. */
    void requireWhole(HttpResponse<?> response) throws IOException {
        int status = response.statusCode();
        if (status == 408 || status == 429 || status >= 500) {
            throw new Busy(
                    status, RetryAfter.of(response.headers(), Clock.systemUTC()).orElse(Duration.ZERO));
        } else if (status == 401 || status == 403) {
            throw refused("HTTP status " + status + "; " + (token == null ? "it may need a token" : "check the token"));
        } else if (status != 200) {
            throw refused("HTTP status " + status);
        }
    }

    FaultException refused(String cause) {
        return new FaultException("cannot download " + name + " from " + origin(first) + ": " + cause);
    }

    private HttpResponse<Flow.Publisher<List<ByteBuffer>>> send(URI address, long from)
            throws IOException, InterruptedException {
        if (address.getHost() == null || !origin(address).matches("https?://.*")) {
            throw refused("that is not an http or https address, or leads to one that is not");
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .timeout(stall)
                .header("User-Agent", "oneply")
                .header("Accept-Encoding", "identity");
        if (from > 0) {
            request.header("Range", "bytes=" + from + "-");
        }
        if (token != null && origin(address).equals(origin(first))) {
            request.header("Authorization", "Bearer " + token);
        }
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofPublisher());
        } catch (ConnectException e) {
            throw new IOException("cannot connect to " + origin(address), e);
        }
    }

    private URI redirect(HttpResponse<?> response) {
        String location =
                response.headers().firstValue("Location").orElseThrow(() -> refused("it redirects to nowhere"));
        try {
            return response.uri().resolve(location);
        } catch (IllegalArgumentException e) {
            throw refused("it redirects to something that is not an address");
        }
    }

    /** Scheme, host and port. The rest of an address may hold a password or a signature. */
    private static String origin(URI address) {
        return (address.getScheme() + "://" + address.getHost()
                        + (address.getPort() < 0 ? "" : ":" + address.getPort()))
                .toLowerCase(Locale.ROOT);
    }
}
