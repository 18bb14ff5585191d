package oneply.app.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import org.jspecify.annotations.Nullable;

/** The front end from the class path, and Stockfish Lite from its folder. Each file is compressed once. */
final class StaticFiles {
    private static final String ENGINE = "/engine/";
    private static final Pattern PATH = Pattern.compile("(/[\\w@-][\\w.@-]*){1,8}");
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "ico", "image/x-icon",
            "woff2", "font/woff2",
            "wasm", "application/wasm");

    private final Supplier<Path> engineFolder;
    private final Map<String, Content> files = new ConcurrentHashMap<>();

    private record Content(GzippedBody body, String tag) {
        static Content of(byte[] plain) throws IOException {
            return new Content(new GzippedBody(plain), "W/\"" + UUID.nameUUIDFromBytes(plain) + "\"");
        }
    }

    StaticFiles(Supplier<Path> engineFolder) {
        this.engineFolder = engineFolder;
    }

    void serve(Context http) throws IOException {
        String path = http.path().equals("/") ? "/index.html" : http.path();
        String ending = path.substring(path.lastIndexOf('.') + 1);
        Content content =
                PATH.matcher(path).matches() && path.contains(".") ? files.computeIfAbsent(path, this::load) : null;
        if (content == null) {
            throw new NotFoundException("there is nothing at this address. The routes are listed in api/openapi.json.");
        }
        // The bundler puts a hash of the content into the name of everything under /assets.
        http.contentType(MEDIA_TYPES.getOrDefault(ending, "application/octet-stream"))
                .header(
                        "Cache-Control",
                        path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache")
                .header("ETag", content.tag());
        if (content.tag().equals(http.header("If-None-Match"))) {
            http.status(304);
        } else {
            content.body().send(http);
        }
    }

    private @Nullable Content load(String path) {
        try {
            if (path.startsWith(ENGINE)) {
                Path file = engineFolder.get().resolve(path.substring(ENGINE.length()));
                return Files.isRegularFile(file) ? Content.of(Files.readAllBytes(file)) : null;
            }
            try (InputStream in = StaticFiles.class.getResourceAsStream("/oneply/web" + path)) {
                return in == null ? null : Content.of(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new FaultException("cannot read the file for " + path + ": " + e, e);
        }
    }
}
