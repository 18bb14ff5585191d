package oneply.models.hosted;

import static oneply.lab.decision.CallFailure.Kind.PERMANENT;
import static oneply.lab.decision.CallFailure.Kind.TRANSIENT;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import oneply.lab.decision.CallFailure;

/** Posts one JSON body to one origin. It never repeats a request, and never sends one anywhere else. */
final class Transport {
    private static final int MOST_REDIRECTS = 3;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final String NO_SUCH_NAME =
            "The server's name was not found. Check the model's address and the network.";
    private static final String NO_CONNECTION =
            "Could not connect. Check that the server is running at the model's address.";

    private final Endpoint endpoint;
    private final Credentials credentials;
    private final Scrubber scrubber;
    private volatile boolean dropsConnections;

    /** Built on first use, since loading the trust store takes longer than most commands do. */
    private static final class Shared {
        // HTTP/1.1, because the upgrade headers of HTTP/2 upset some Python servers.
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(CONNECT_TIMEOUT)
                .build();
    }

    Transport(Endpoint endpoint, Credentials credentials, Scrubber scrubber) {
        this.endpoint = endpoint;
        this.credentials = credentials;
        this.scrubber = scrubber;
    }

    /** Connects and hangs up. Behind a proxy that would say nothing of the server, so it is not tried. */
    static Optional<String> outage(URI url) {
        if (ProxySelector.getDefault().select(url).get(0).type() != Proxy.Type.DIRECT) {
            return Optional.empty();
        }
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(url.getHost(), Addresses.port(url)), (int) CONNECT_TIMEOUT.toMillis());
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(e instanceof UnknownHostException ? NO_SUCH_NAME : NO_CONNECTION);
        }
    }

    HttpReply post(String body) throws CallFailure, InterruptedException {
        HttpClient client = Shared.CLIENT;
        long deadline = System.nanoTime() + endpoint.timeout().toNanos();
        URI url = endpoint.url();
        for (int redirects = 0; ; redirects++) {
            HttpReply response = send(client, request(url, body, deadline), deadline);
            Optional<URI> next = redirectWithinOrigin(url, response);
            if (next.isEmpty() || redirects == MOST_REDIRECTS) {
                return response;
            }
            url = next.get();
        }
    }

    private record Arriving(HttpResponse.ResponseInfo head, CappedBody body) {}

    private HttpReply send(HttpClient client, HttpRequest request, long deadline)
            throws CallFailure, InterruptedException {
        AtomicReference<Arriving> arriving = new AtomicReference<>();
        try {
            HttpResponse<String> response = client.send(request, head -> {
                CappedBody body = new CappedBody(deadline - System.nanoTime(), hangUpAt(head.headers()));
                arriving.set(new Arriving(head, body));
                return body;
            });
            return new HttpReply(response.statusCode(), response.headers(), response.body());
        } catch (IOException | IllegalArgumentException e) {
            // The client reports a malformed Content-Length as an illegal argument, and may report our own hanging up.
            Arriving reply = arriving.get();
            if (reply == null) {
                if (!(e instanceof ConnectException || e instanceof HttpTimeoutException)) {
                    dropsConnections = true;
                }
                throw failure(e);
            }
            String body = reply.body().whole().orElseThrow(() -> failure(e));
            return new HttpReply(reply.head().statusCode(), reply.head().headers(), body);
        }
    }

    /**
     * An HTTP/1.0 server closes each connection without saying so. The JDK's client neither minds nor shows the version,
     * and would send the next call into a closing connection. So such a server is told by its name, or by one lost call.
     */
    private long hangUpAt(HttpHeaders headers) {
        boolean closes = "http".equalsIgnoreCase(endpoint.url().getScheme())
                && headers.firstValue("Connection").isEmpty()
                && (dropsConnections
                        || headers.firstValue("Server").orElse("").matches("(BaseHTTP|SimpleHTTP|WSGIServer)/.*"));
        return closes ? headers.firstValueAsLong("Content-Length").orElse(-1) : -1;
    }

    private HttpRequest request(URI url, String body, long deadline) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .timeout(Duration.ofNanos(Math.max(1, deadline - System.nanoTime())))
                .header("Content-Type", "application/json")
                .header("Accept", "application/json")
                .header("User-Agent", "oneply")
                .POST(HttpRequest.BodyPublishers.ofString(body));
        credentials.headers().forEach(request::header);
        return request.build();
    }

    /** Only 307 and 308 keep the body, and only the same scheme, host and port may see the key. */
    private Optional<URI> redirectWithinOrigin(URI from, HttpReply response) {
        if (response.statusCode() != 307 && response.statusCode() != 308) {
            return Optional.empty();
        }
        try {
            return response.headers()
                    .firstValue("Location")
                    .map(from::resolve)
                    .filter(target -> Addresses.sameOrigin(target, endpoint.url()));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private CallFailure failure(Exception e) {
        if (causedBy(e, CappedBody.TooLargeException.class)) {
            return new CallFailure(
                    PERMANENT, "The reply is larger than 1 MiB. Check the model's address and format.", true, null);
        }
        if (causedBy(e, CertificateException.class)) {
            return new CallFailure(
                    PERMANENT,
                    "The server's TLS certificate is not trusted or is for another name. Check the model's address,"
                            + " or add the certificate to Java's trust store.",
                    false,
                    null);
        }
        if (causedBy(e, UnresolvedAddressException.class)) {
            return new CallFailure(TRANSIENT, NO_SUCH_NAME, false, null);
        }
        if (e instanceof ConnectException || e instanceof HttpConnectTimeoutException) {
            return new CallFailure(TRANSIENT, NO_CONNECTION, false, null);
        }
        if (e instanceof HttpTimeoutException || causedBy(e, TimeoutException.class)) {
            return new CallFailure(
                    TRANSIENT,
                    "No whole reply came within " + endpoint.timeout().toMillis() / 1000.0
                            + " s. If the server is slow, raise the model's timeout or lower --concurrency.",
                    true,
                    null);
        }
        String cause = scrubber.quote(e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage());
        return new CallFailure(
                TRANSIENT, "The connection broke before the reply was whole (" + cause + ").", true, null);
    }

    private static boolean causedBy(Throwable failure, Class<? extends Throwable> type) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return true;
            }
        }
        return false;
    }
}
