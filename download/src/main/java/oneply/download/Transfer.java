package oneply.download;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Flow;
import java.util.function.LongConsumer;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/** One attempt to get the rest of a file. An {@link IOException} is worth another attempt; a fault is not. */
record Transfer(HttpClient client, Duration stall, @Nullable String token, RemoteFile file) {
    private static final int MOST_REDIRECTS = 10;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    /** Appends to {@code partial} until it has the pinned size, and reports its size as it grows. */
    void into(FileChannel partial, LongConsumer size) throws IOException, InterruptedException {
        URI address = file.address();
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            HttpResponse<Flow.Publisher<List<ByteBuffer>>> response = send(address, partial.size());
            try (Body body = new Body()) {
                response.body().subscribe(body);
                if (!REDIRECTS.contains(response.statusCode())) {
                    partial.position(accept(response, partial));
                    copy(body, partial, size);
                    return;
                }
                address = redirect(response);
            }
        }
        throw refused("it redirects without end");
    }

    FaultException refused(String cause) {
        return new FaultException(
                "cannot download " + file.target().getFileName() + " from " + origin(file.address()) + ": " + cause);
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
        if (token != null && origin(address).equals(origin(file.address()))) {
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

    /** Where in the file this response begins. */
    private long accept(HttpResponse<?> response, FileChannel partial) throws IOException {
        int status = response.statusCode();
        String range = response.headers().firstValue("Content-Range").orElse("");
        if (status == 206 && range.startsWith("bytes " + partial.size() + "-")) {
            return partial.size();
        } else if (status == 206 || status == 416) {
            partial.truncate(0);
            throw new IOException("the server did not send the part that was asked for");
        } else if (status == 408 || status == 429 || status >= 500) {
            throw new IOException("HTTP status " + status);
        } else if (status == 401 || status == 403) {
            throw refused("HTTP status " + status + "; " + (token == null ? "it may need a token" : "check the token"));
        } else if (status != 200) {
            throw refused("HTTP status " + status);
        }
        long length = response.headers().firstValueAsLong("Content-Length").orElse(file.bytes());
        if (length != file.bytes()) {
            throw refused("it has " + length + " bytes there, not the pinned " + file.bytes());
        }
        partial.truncate(0);
        return 0;
    }

    private void copy(Body body, FileChannel partial, LongConsumer size) throws IOException, InterruptedException {
        long written = partial.position();
        for (List<ByteBuffer> piece = body.next(stall); piece != null; piece = body.next(stall)) {
            for (ByteBuffer bytes : piece) {
                written += bytes.remaining();
                if (written > file.bytes()) {
                    partial.truncate(0);
                    throw refused("it is longer there than the pinned " + file.bytes() + " bytes");
                }
                write(bytes, partial);
            }
            size.accept(written);
        }
        if (written < file.bytes()) {
            throw new IOException("it ended after " + written + " of " + file.bytes() + " bytes");
        }
    }

    private void write(ByteBuffer bytes, FileChannel partial) throws ClosedByInterruptException {
        try {
            while (bytes.hasRemaining()) {
                partial.write(bytes);
            }
        } catch (ClosedByInterruptException e) {
            throw e;
        } catch (IOException e) {
            throw new FaultException("cannot write " + file.partial() + ": " + e.getMessage(), e);
        }
    }

    /** Scheme, host and port. The rest of an address may hold a password or a signature. */
    private static String origin(URI address) {
        return (address.getScheme() + "://" + address.getHost()
                        + (address.getPort() < 0 ? "" : ":" + address.getPort()))
                .toLowerCase(Locale.ROOT);
    }
}
