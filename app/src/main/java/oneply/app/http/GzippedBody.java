package oneply.app.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A body that is compressed once and sent many times. */
final class GzippedBody {
    private final byte[] gzipped;

    GzippedBody(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        gzipped = bytes.toByteArray();
    }

    void send(Context http) throws IOException {
        http.disableCompression().header("Vary", "Accept-Encoding");
        if (requireNonNullElse(http.header("Accept-Encoding"), "").contains("gzip")) {
            http.header("Content-Encoding", "gzip").result(gzipped);
        } else {
            http.result(new GZIPInputStream(new ByteArrayInputStream(gzipped)));
        }
    }
}
