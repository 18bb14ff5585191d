package oneply.app.kinds.study;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.app.report.Prose;
import oneply.app.runs.LabelRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.PrecisionRequest;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Settings;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** A study's flags as one JSON object. A flag that may be repeated is a list under its plural, such as "models". */
public final class StudyFile implements Settings.Source {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 64 * 1024;
    private static final List<Class<? extends Record>> RECORDS =
            List.of(StudyRequest.class, PrecisionRequest.class, LimitsRequest.class, LabelRequest.class);

    private final Path file;
    private final Map<String, JsonNode> values = new LinkedHashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();

    private StudyFile(Path file) {
        this.file = file;
    }

    /** Checks every field, whatever flags may then replace. */
    public static StudyFile read(Path file) {
        StudyFile study = new StudyFile(file);
        study.parse();
        study.check();
        return study;
    }

    /** As they are written: relative to this file's folder, or the word for the standard wording. */
    public List<String> prompts() {
        return texts("prompts");
    }

    @Override
    public @Nullable Object get(Declaration setting) {
        String field = field(setting);
        JsonNode value = values.get(field);
        if (value == null || value.isNull()) {
            return null;
        } else if (setting.list()) {
            return texts(field);
        } else if (!value.isValueNode()) {
            throw fault(field, "must be one value, not a list or an object");
        }
        return value.asText();
    }

    private List<String> texts(String field) {
        JsonNode value = values.getOrDefault(field, Json.MAPPER.createArrayNode());
        if (!value.isArray() || !value.valueStream().allMatch(JsonNode::isTextual)) {
            throw fault(field, "must be a list of names in quotes, such as [\"a\", \"b\"]");
        }
        return value.valueStream().map(JsonNode::textValue).toList();
    }

    private void parse() {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw new BadInputException(
                        file + " is not a study file. Name a small JSON file, or name models with --model.");
            }
            try (JsonParser parser = Json.MAPPER
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .createParser(Files.readAllBytes(file))) {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    throw new BadInputException(file + ", line 1: a study is one JSON object, such as"
                            + " {\"version\": 1, \"models\": [\"one-ply\"]}");
                }
                for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
                    lines.put(field, parser.currentLocation().getLineNr());
                    parser.nextToken();
                    values.put(field, Json.MAPPER.readTree(parser));
                }
                if (parser.nextToken() != null) {
                    throw new BadInputException(file + ", line "
                            + parser.currentLocation().getLineNr() + ": there is more after the study. Remove it.");
                }
            }
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    file + ", line "
                            + (e.getLocation() == null ? 1 : e.getLocation().getLineNr())
                            + ": this is not JSON in UTF-8: "
                            + Prose.clip(
                                    e.getOriginalMessage()
                                            .replaceFirst("(?s)( ?\\((start marker|for )|: enable `).*", ""),
                                    160),
                    e);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + " (" + e.getMessage() + ")", e);
        }
    }

    private void check() {
        JsonNode version = values.get("version");
        if (version == null || !version.isInt() || version.intValue() != VERSION) {
            throw fault("version", "must be " + VERSION + ", the only one that this oneply reads");
        }
        List<Declaration> settings =
                RECORDS.stream().flatMap(type -> Settings.of(type).stream()).toList();
        List<String> known = Stream.concat(
                        Stream.of("version", "prompts"), settings.stream().map(StudyFile::field))
                .toList();
        for (String field : values.keySet()) {
            if (!known.contains(field)) {
                throw fault(field, "is unknown. The fields are " + String.join(", ", known));
            }
        }
        try {
            RECORDS.forEach(type -> Settings.read(type, this));
        } catch (BadInputException refused) {
            throw settings.stream()
                    .filter(setting -> setting.name().equals(refused.setting().orElse(null)))
                    .findFirst()
                    .map(setting -> fault(field(setting), refused.problem(name -> name)))
                    .orElse(refused);
        }
    }

    private static String field(Declaration setting) {
        return setting.list() ? setting.name() + "s" : setting.name();
    }

    private BadInputException fault(String field, String problem) {
        return new BadInputException(
                file + ", line " + lines.getOrDefault(field, 1) + ": \"" + Prose.clip(field, 40) + "\" " + problem);
    }
}
