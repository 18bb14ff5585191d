package oneply.app.publish;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import oneply.lab.hash.Sha256;
import oneply.store.Json;

/** A tree of files, named by paths with forward slashes. */
record Folder(Path root) {
    static final ObjectReader STRICT = Json.MAPPER
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    Writer create(String path) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.newBufferedWriter(file);
    }

    void write(String path, String text) throws IOException {
        try (Writer out = create(path)) {
            out.write(text);
        }
    }

    /** Empty unless it is there, is JSON and says that it is ours. */
    Optional<JsonNode> manifest() throws IOException {
        Path file = root.resolve(Manifest.FILE);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.ofNullable(STRICT.readTree(in))
                    .filter(found -> found.path("format").asText().equals(Manifest.FORMAT));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** The SHA-256 of everything but the manifest. A link is not followed, and has an empty one. */
    SortedMap<String, String> hashes() throws IOException {
        SortedMap<String, String> hashes = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                String path = root.relativize(file)
                        .toString()
                        .replace(root.getFileSystem().getSeparator(), "/");
                hashes.put(path, Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? hash(file) : "");
            }
        }
        hashes.remove(Manifest.FILE);
        return hashes;
    }

    void delete() throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private static String hash(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Sha256.of(in);
        }
    }
}
