package oneply.models.hosted;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Strict JSON for the wire: a repeated key or trailing text would leave the answer in doubt. */
final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    /** The same text in whatever order a map holds its keys. */
    static String sorted(Object value) {
        return MAPPER.rebuild()
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .build()
                .valueToTree(value)
                .toString();
    }

    static Optional<JsonNode> read(String text) {
        try {
            return Optional.of(MAPPER.readTree(text)).filter(node -> !node.isMissingNode());
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** The reply inside the one or two layers of {@code result} that Cloudflare puts around it. */
    static JsonNode unwrapped(JsonNode reply) {
        boolean wrapped = reply.path("result").isObject() && !reply.has("answers") && !reply.has("choices");
        return wrapped ? unwrapped(reply.path("result")) : reply;
    }

    /** A count of tokens, or null where the server gave nothing that could be one. */
    static @Nullable Long count(JsonNode node) {
        boolean sound = node.canConvertToExactIntegral() && node.canConvertToInt() && node.asLong() >= 0;
        return sound ? node.asLong() : null;
    }

    static @Nullable String text(JsonNode node) {
        return node.isTextual() && !node.asText().isBlank() ? node.asText() : null;
    }
}
