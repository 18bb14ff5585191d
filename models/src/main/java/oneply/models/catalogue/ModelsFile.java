package oneply.models.catalogue;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;

/** The user's declarations, {@code {"version": 1, "models": {name: fields}}}. People edit it too, so it is read afresh. */
final class ModelsFile {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private static final int VERSION = 1;
    /** A file lock keeps other processes out, but not other threads. */
    private static final Object WRITERS = new Object();

    private final Path path;

    /** The entries by name, and the line on which each starts. */
    record Contents(Path path, ObjectNode models, Map<String, Integer> lines) {
        Fields fields(String name) {
            String place = path + ", line " + lines.get(name) + ", model '" + name + "'";
            if (models.get(name) instanceof ObjectNode entry) {
                return new Fields(entry, place);
            }
            throw new BadInputException(place + ": an entry must be a JSON object.");
        }
    }

    ModelsFile(Path path) {
        this.path = path;
    }

    Contents read() {
        try {
            byte[] bytes = Files.readAllBytes(path);
            JsonNode root = MAPPER.readTree(bytes);
            return new Contents(path, root.isMissingNode() ? MAPPER.createObjectNode() : models(root), lines(bytes));
        } catch (NoSuchFileException e) {
            return new Contents(path, MAPPER.createObjectNode(), Map.of());
        } catch (JsonProcessingException e) {
            // Jackson's message quotes the text at fault, which may be a key pasted in by mistake.
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new BadInputException(
                    path
                            + place
                            + (e.getOriginalMessage().startsWith("Duplicate")
                                    ? ": this name occurs twice. Remove or rename one."
                                    : ": this is not valid JSON in UTF-8. Check commas, quotes and brackets; JSON has no comments."));
        } catch (IOException e) {
            throw new FaultException("Cannot read " + path + ": " + e, e);
        }
    }

    /** Changes the entries and replaces the file in one step. Entries that the change leaves alone are kept as they are. */
    void update(Consumer<ObjectNode> change) {
        synchronized (WRITERS) {
            try {
                Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
                Path folder = target.resolveSibling(".").normalize();
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                try (FileChannel lock = FileChannel.open(folder.resolve(".models.lock"), CREATE, WRITE)) {
                    lock.lock();
                    ObjectNode models = read().models();
                    change.accept(models);
                    replace(target, folder, whole(models));
                }
            } catch (IOException e) {
                throw new FaultException("Cannot write " + path + ": " + e, e);
            }
        }
    }

    static JsonNode whole(ObjectNode models) {
        return MAPPER.createObjectNode().put("version", VERSION).set("models", models);
    }

    private static void replace(Path target, Path folder, JsonNode root) throws IOException {
        Path draft = Files.createTempFile(folder, ".models", ".tmp");
        try {
            Files.writeString(draft, root.toPrettyString().replace("\" : ", "\": ") + "\n", WRITE, SYNC);
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private ObjectNode models(JsonNode root) {
        JsonNode version = root.path("version");
        if (version.asDouble() > VERSION && version.canConvertToExactIntegral()) {
            throw new BadInputException(
                    path + " has version " + version + ", from a newer oneply. Upgrade to read it.");
        }
        String other = root.propertyStream()
                .map(Map.Entry::getKey)
                .filter(field -> !field.matches("version|models"))
                .findFirst()
                .orElse(null);
        if (version.asDouble() == VERSION && other == null && root.get("models") instanceof ObjectNode models) {
            return models;
        }
        String cause = other != null
                ? "\"" + other + "\" is not one of its two fields"
                : version.asDouble() != VERSION ? "\"version\" must be " + VERSION : "\"models\" must be an object";
        throw new BadInputException(
                path + ": " + cause + ". It must have the form {\"version\": 1, \"models\": {\"NAME\": {...}}}.");
    }

    private static Map<String, Integer> lines(byte[] bytes) throws IOException {
        Map<String, Integer> lines = new HashMap<>();
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            while (parser.nextToken() != null) {
                JsonStreamContext context = parser.getParsingContext();
                if (parser.currentToken() == JsonToken.FIELD_NAME && context.getNestingDepth() == 2) {
                    lines.put(
                            parser.currentName(), parser.currentTokenLocation().getLineNr());
                }
            }
        }
        return lines;
    }
}
