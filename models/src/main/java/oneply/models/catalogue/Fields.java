package oneply.models.catalogue;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import oneply.lab.fault.BadInputException;

/** The fields of one entry, checked as they are read. Errors name the field but not its value, which may be a key. */
public final class Fields {
    private final ObjectNode node;
    private final String place;
    private final Set<String> known = new LinkedHashSet<>();

    Fields(ObjectNode node, String place) {
        this.node = node;
        this.place = place;
    }

    public Optional<String> text(String field) {
        Predicate<JsonNode> oneLine = value -> value.isTextual()
                && !value.asText().isBlank()
                && value.asText().chars().noneMatch(Character::isISOControl);
        return get(field, oneLine, "one line of text").map(JsonNode::asText);
    }

    /** Empty if it is left out. */
    List<String> texts(String field) {
        return get(
                        field,
                        value -> value.isArray() && value.valueStream().allMatch(JsonNode::isTextual),
                        "a list of texts")
                .map(value -> value.valueStream().map(JsonNode::asText).toList())
                .orElse(List.of());
    }

    public boolean flag(String field) {
        return get(field, JsonNode::isBoolean, "true or false")
                .map(JsonNode::asBoolean)
                .orElse(false);
    }

    public Optional<Integer> integer(String field, int least, int most) {
        Predicate<JsonNode> inRange =
                value -> value.canConvertToExactIntegral() && value.asDouble() >= least && value.asDouble() <= most;
        return get(field, inRange, "a whole number from " + least + " to " + most)
                .map(JsonNode::asInt);
    }

    public Optional<Double> number(String field, double least, double most) {
        Predicate<JsonNode> inRange =
                value -> value.isNumber() && value.asDouble() >= least && value.asDouble() <= most;
        return get(field, inRange, "a number from " + plain(least) + " to " + plain(most))
                .map(JsonNode::asDouble);
    }

    public <T> Optional<T> oneOf(String field, T[] values, Function<T, String> id) {
        List<String> ids = Arrays.stream(values).map(id).toList();
        return get(field, value -> ids.contains(value.asText()), "one of " + String.join(", ", ids))
                .map(value -> values[ids.indexOf(value.asText())]);
    }

    public Optional<Map<String, Object>> object(String field) {
        return get(field, JsonNode::isObject, "a JSON object")
                .map(value ->
                        ModelsFile.MAPPER.convertValue(value, new TypeReference<LinkedHashMap<String, Object>>() {}));
    }

    /** An error about this entry that says where the entry is. */
    public BadInputException fault(String message) {
        return new BadInputException(place + ": " + message);
    }

    void rejectUnknown() {
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            if (!known.contains(field.getKey())) {
                throw fault("\"" + field.getKey() + "\" is not a field of this model. Its fields are "
                        + String.join(", ", known) + ".");
            }
        }
    }

    private Optional<JsonNode> get(String field, Predicate<JsonNode> valid, String expected) {
        known.add(field);
        if (!node.hasNonNull(field)) {
            return Optional.empty();
        }
        if (!valid.test(node.path(field))) {
            throw fault("\"" + field + "\" must be " + expected + ".");
        }
        return Optional.of(node.path(field));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
