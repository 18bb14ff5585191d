package oneply.store.sets.importing;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.store.files.FileFaults;
import oneply.store.files.TextFile;

/** The Lichess puzzle database, or a copy of it, at an address. Only {@link #open} touches the network. */
public final class PuzzleDatabase {
    public static final String LICHESS_ADDRESS = "https://database.lichess.org/lichess_db_puzzle.csv.zst";

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final int TOO_MANY_REQUESTS = 429;
    private static final int ATTEMPTS = 4;

    /** What a user agrees to. It is known without asking the server. */
    public record Offer(String address, String source, String licence, String size) {}

    private final URI address;
    private final ProxySelector proxies;
    private final Function<HttpHeaders, Optional<Duration>> pauseAsked;

    public PuzzleDatabase(String address, ProxySelector proxies, Function<HttpHeaders, Optional<Duration>> pauseAsked) {
        this.pauseAsked = pauseAsked;
        this.proxies = proxies;
        this.address = webAddress(address);
    }

    public Offer offer() {
        if (address.toString().equals(LICHESS_ADDRESS)) {
            return new Offer(
                    shown(), SetImport.LICHESS_SOURCE, SetImport.LICHESS_LICENCE, "about 300 MB in full, and growing");
        }
        return new Offer(
                shown(),
                "a copy of the " + SetImport.LICHESS_SOURCE + " at an address of your choice",
                SetImport.LICHESS_LICENCE + " for Lichess's own data",
                "not known before the download; the full database is about 300 MB");
    }

    /** The download as a stream. Closing it early ends the download. */
    public TextFile open() {
        try {
            for (int attempt = 1; ; attempt++) {
                HttpURLConnection connection = connect();
                int status = connection.getResponseCode();
                if (status == HttpURLConnection.HTTP_OK) {
                    return TextFile.open(new Body(connection), shown(), connection.getContentLengthLong());
                }
                Optional<Duration> asked = pauseAsked.apply(headers(connection));
                connection.disconnect();
                Duration pause = asked.orElse(Duration.ofSeconds(attempt));
                boolean busy = status == TOO_MANY_REQUESTS || status == HttpURLConnection.HTTP_UNAVAILABLE;
                if (!busy || attempt == ATTEMPTS || pause.compareTo(PATIENCE) > 0) {
                    throw new IOException("the server answered with status " + status
                            + asked.map(wait -> ", and asks to wait " + wait.toSeconds() + " s")
                                    .orElse(""));
                }
                Thread.sleep(pause.toMillis());
            }
        } catch (IOException e) {
            throw failed(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failed(new InterruptedIOException("interrupted"));
        }
    }

    private HttpURLConnection connect() throws IOException {
        // Unlike the newer client, this one can time out a body that stalls.
        HttpURLConnection connection = (HttpURLConnection)
                address.toURL().openConnection(proxies.select(address).get(0));
        connection.setConnectTimeout((int) PATIENCE.toMillis());
        connection.setReadTimeout((int) PATIENCE.toMillis());
        connection.setRequestProperty("User-Agent", "oneply");
        connection.setRequestProperty("Accept", "*/*");
        return connection;
    }

    private static HttpHeaders headers(HttpURLConnection connection) {
        Map<String, List<String>> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        // The status line is among them, with no name.
        connection.getHeaderFields().forEach((name, values) -> fields.put(name == null ? "Status" : name, values));
        return HttpHeaders.of(fields, (name, value) -> true);
    }

    /** The address without a password or a token, fit for messages and manifests. */
    private String shown() {
        String port = address.getPort() < 0 ? "" : ":" + address.getPort();
        return address.getScheme() + "://" + address.getHost() + port + address.getRawPath();
    }

    private FaultException failed(IOException e) {
        String reason = e instanceof UnknownHostException ? "no such host" : FileFaults.reason(e);
        return new FaultException(
                "cannot download " + shown() + ": " + reason + ". Nothing was stored. Try again, or download the file"
                        + " yourself and give it to `oneply sets import`.",
                e);
    }

    private static URI webAddress(String text) {
        String refusal = "the puzzle database's address must be an http:// or https:// URL, not " + text + ".";
        try {
            URI uri = new URI(text);
            if (uri.getHost() == null
                    || uri.getPort() > 0xffff
                    || !String.valueOf(uri.getScheme()).matches("https?")) {
                throw new BadInputException(refusal);
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new BadInputException(refusal, e);
        }
    }

    /** A broken connection is the network's fault, not the file's, and must never pass for the end of the file. */
    private final class Body extends InputStream {
        private final HttpURLConnection connection;
        private final InputStream in;
        private long received;

        Body(HttpURLConnection connection) throws IOException {
            this.connection = connection;
            this.in = connection.getInputStream();
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] target, int offset, int length) {
            try {
                int count = in.read(target, offset, length);
                if (count < 0 && received < connection.getContentLengthLong()) {
                    throw new IOException("the connection closed after " + received + " of "
                            + connection.getContentLengthLong() + " bytes");
                }
                received += Math.max(count, 0);
                return count;
            } catch (IOException e) {
                throw failed(e);
            }
        }

        @Override
        public void close() {
            connection.disconnect();
        }
    }
}
