package oneply.download;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;

/** A small JSON file of records by name, with a version. Every field of a record is required. */
public final class RecordFile<T> {
    private static final int VERSION = 1;

    private final Path path;
    private final Class<T> type;

    /** Jackson is slow to start, and most commands find no file to read. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                .build();

        private Json() {}
    }

    record Contents<T>(int version, TreeMap<String, T> entries) {}

    public RecordFile(Path path, Class<T> type) {
        this.path = path;
        this.type = type;
    }

    /** Empty when there is no file. */
    public SortedMap<String, T> read() {
        try {
            byte[] bytes = Files.readAllBytes(path);
            JsonNode version = Json.MAPPER.readTree(bytes).path("version");
            if (!version.isInt() || version.asInt() != VERSION) {
                throw new BadInputException(path
                        + (version.isInt() && version.asInt() > VERSION
                                ? " has version " + version + ", from a newer oneply. Upgrade to read it."
                                : " must be a JSON object with \"version\": 1. Repair the file or delete it."));
            }
            Contents<T> contents = Json.MAPPER.readValue(
                    bytes, Json.MAPPER.getTypeFactory().constructParametricType(Contents.class, type));
            return contents.entries();
        } catch (NoSuchFileException e) {
            return new TreeMap<>();
        } catch (JsonProcessingException e) {
            throw new BadInputException(path + describe(e) + ". Repair the file or delete it.", e);
        } catch (IOException e) {
            throw new FaultException("cannot read " + path + ": " + e, e);
        }
    }

    /** Changes the entries and replaces the file in one step, losing no other writer's change. */
    public void update(Consumer<SortedMap<String, T>> change) throws InterruptedException {
        try (LockFile ignored = LockFile.on(path)) {
            TreeMap<String, T> entries = new TreeMap<>(read());
            change.accept(entries);
            String text =
                    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(new Contents<>(VERSION, entries));
            Path target = Files.exists(path) ? path.toRealPath() : path;
            Path draft = target.resolveSibling("." + target.getFileName() + ".new");
            Files.writeString(draft, text + "\n", CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            Files.move(draft, target, ATOMIC_MOVE);
        } catch (IOException e) {
            throw new FaultException("cannot write " + path + ": " + e, e);
        }
    }

    private static String describe(JsonProcessingException fault) {
        JsonLocation at = fault.getLocation();
        String line = at == null ? "" : ", line " + at.getLineNr();
        if (fault instanceof JsonMappingException mapping) {
            String field = mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
                    .reduce((outer, inner) -> outer + "." + inner)
                    .orElse("");
            if (!field.isEmpty()) {
                return line + ": " + field + " is missing, unknown or of the wrong type";
            }
        }
        return line
                + (fault.getOriginalMessage().startsWith("Duplicate") ? ": a name occurs twice" : ": not valid JSON");
    }
}
