package oneply.download;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Flow;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/**
 * Gets a small file of which neither size nor hash is known, in one piece. The caller checks what it holds. Ask
 * {@link Consents} first.
 */
public final class SmallDownload {
    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_REDIRECTS = 10;
    private static final Duration STALL = Duration.ofSeconds(30);

    private final HttpClient client;
    private final @Nullable String token;

    /** The token goes only to the scheme, host and port of a file's own address. */
    public SmallDownload(Map<String, String> environment, @Nullable String token) {
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(new Proxies(environment))
                .build();
        this.token = token;
    }

    public void fetch(URI address, Path target) throws InterruptedException {
        byte[] content;
        try {
            content = read(address);
        } catch (IOException | IllegalArgumentException e) {
            throw new FaultException(
                    "cannot download " + target.getFileName() + " from " + address.getHost() + ": "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString()),
                    e);
        }
        try (LockFile ignored = LockFile.on(target)) {
            Path draft = target.resolveSibling(target.getFileName() + ".part");
            Files.move(Files.write(draft, content), target, ATOMIC_MOVE);
        } catch (IOException e) {
            throw new FaultException("cannot write " + target + ": " + e, e);
        }
    }

    private byte[] read(URI first) throws IOException, InterruptedException {
        URI address = first;
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            HttpRequest.Builder request =
                    HttpRequest.newBuilder(address).timeout(STALL).header("User-Agent", "oneply");
            if (token != null && address.resolve("/").equals(first.resolve("/"))) {
                request.header("Authorization", "Bearer " + token);
            }
            HttpResponse<Flow.Publisher<List<ByteBuffer>>> response =
                    client.send(request.build(), HttpResponse.BodyHandlers.ofPublisher());
            try (Body body = new Body()) {
                response.body().subscribe(body);
                if (response.statusCode() == 200) {
                    return drain(body);
                }
                Optional<String> location = response.headers().firstValue("Location");
                if (response.statusCode() / 100 != 3 || location.isEmpty()) {
                    throw new IOException("HTTP status " + response.statusCode());
                }
                address = address.resolve(location.get());
            }
        }
        throw new IOException("it redirects without end");
    }

    private static byte[] drain(Body body) throws IOException, InterruptedException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        for (List<ByteBuffer> piece = body.next(STALL); piece != null; piece = body.next(STALL)) {
            for (ByteBuffer bytes : piece) {
                Channels.newChannel(content).write(bytes);
            }
            if (content.size() > MOST_BYTES) {
                throw new IOException("it is over " + Offer.size(MOST_BYTES) + ", far more than expected");
            }
        }
        return content.toByteArray();
    }
}
