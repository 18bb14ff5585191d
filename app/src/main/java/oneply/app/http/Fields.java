package oneply.app.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import oneply.app.models.Models;
import oneply.app.report.Prose;
import oneply.app.runs.PrecisionRequest;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The fields of a body or a query. Each is null if left out, and one of the wrong type is refused by name. */
final class Fields {
    private final Map<String, JsonNode> given = new LinkedHashMap<>();
    private final Set<String> known = new LinkedHashSet<>();
    private final boolean allText;

    private Fields(boolean allText) {
        this.allText = allText;
    }

    static Fields ofJson(byte[] body) throws IOException {
        JsonNode tree;
        try {
            tree = Json.MAPPER
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(body);
        } catch (IOException e) {
            String cause = e instanceof JsonProcessingException json
                    ? json.getOriginalMessage()
                    : String.valueOf(e.getMessage());
            throw new BadInputException(
                    "the body is not valid JSON: "
                            + Prose.clip(cause.replaceFirst("(?s) ?\\((start marker|for |bound as).*", ""), 200),
                    e);
        }
        if (!tree.isObject() && !tree.isMissingNode()) {
            throw new BadInputException("the body must be a JSON object");
        }
        Fields fields = new Fields(false);
        tree.properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
        return fields;
    }

    static Fields ofQuery(Map<String, List<String>> query) {
        Fields fields = new Fields(true);
        query.forEach((name, values) -> values.stream()
                .filter(value -> !value.isEmpty())
                .forEach(value -> fields.put(name, TextNode.valueOf(value))));
        return fields;
    }

    /** The record that these fields make, as its {@link Setting}s declare it. */
    <R extends Record> R read(Class<R> type) {
        return Settings.read(type, this::value);
    }

    /** The same, with the field {@code precision} written into the names of its models. */
    <R extends Record> R read(Class<R> type, Models models) {
        return Settings.read(type, read(PrecisionRequest.class).applyTo(type, this::value, models));
    }

    /** The same, and any other field is refused. */
    <R extends Record> R readAll(Class<R> type) {
        R record = read(type);
        requireNoOthers();
        return record;
    }

    @Nullable
    String text(String name) {
        return read(name, "a string", JsonNode::isTextual, JsonNode::textValue);
    }

    /** One string, or a list of them. */
    private @Nullable List<String> texts(String name) {
        return read(
                name,
                "a string or a list of strings",
                node -> node.isTextual()
                        || (node.isArray() && node.valueStream().allMatch(JsonNode::isTextual)),
                node -> node.isTextual()
                        ? List.of(node.textValue())
                        : node.valueStream().map(JsonNode::textValue).toList());
    }

    private @Nullable Integer integer(String name) {
        return read(
                name,
                "a whole number below 2^31",
                node -> node.canConvertToExactIntegral() && node.canConvertToInt(),
                JsonNode::intValue);
    }

    private @Nullable Long whole(String name) {
        return read(
                name,
                "a whole number below 2^63",
                node -> node.canConvertToExactIntegral() && node.canConvertToLong(),
                JsonNode::longValue);
    }

    private @Nullable Boolean truth(String name) {
        return read(name, "true or false", JsonNode::isBoolean, JsonNode::booleanValue);
    }

    /** Refuses every field that nobody has asked for. Call it before acting on any. */
    void requireNoOthers() {
        List<String> others = given.keySet().stream()
                .filter(name -> !known.contains(name))
                .map(ChessInputException::quote)
                .toList();
        if (!others.isEmpty()) {
            throw new BadInputException(
                    "unknown " + (others.size() == 1 ? "field " : "fields ") + String.join(", ", others)
                            + ". This request takes " + (known.isEmpty() ? "none" : String.join(", ", known)) + ".");
        }
    }

    /** A query holds only text. In a body, a value must also have its JSON type. */
    private @Nullable Object value(Declaration setting) {
        String name = setting.name();
        Class<?> type = setting.type();
        if (setting.list()) {
            return texts(name);
        } else if (allText || type == String.class || type.isEnum()) {
            return text(name);
        } else if (setting.word() != null) {
            return read(name, "a number or a string", node -> node.isNumber() || node.isTextual(), JsonNode::asText);
        } else if (type == Double.class) {
            return read(name, "a number", JsonNode::isNumber, JsonNode::doubleValue);
        } else if (type == Long.class) {
            return whole(name);
        }
        return type == Boolean.class ? truth(name) : integer(name);
    }

    /** A field may be spelt with its flag's hyphens. */
    private void put(String name, JsonNode value) {
        if (given.put(name.replace('-', '_'), value) != null) {
            throw new BadInputException("the field " + ChessInputException.quote(name) + " is given twice");
        }
    }

    private <T> @Nullable T read(String name, String expected, Predicate<JsonNode> fits, Function<JsonNode, T> value) {
        known.add(name);
        JsonNode node = given.get(name);
        if (node == null || node.isNull()) {
            return null;
        }
        if (!fits.test(node)) {
            throw BadInputException.inSetting(name, "must be " + expected + ", not " + Prose.clip(node.toString(), 40));
        }
        return value.apply(node);
    }
}
