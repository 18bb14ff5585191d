package oneply.app.server.access;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import oneply.lab.fault.FaultException;
import oneply.store.Json;

/**
 * Makes JSON fit for visitors. What a server, an engine or the system said about a fault can hold anything, so it is
 * withheld whole, as are the raw bodies of calls. All other text loses its keys, paths and addresses.
 */
public final class Censor {
    private static final String WITHHELD = "A fault occurred. Members can read its cause.";
    private static final Set<String> FAULTS = Set.of("call-failed", "engine-fault", "fault");

    private final PrivateText privateText;

    /** {@code locations} are the folders and addresses that this laboratory is known to use. */
    public Censor(Map<String, String> environment, List<String> locations) {
        privateText = new PrivateText(environment, locations);
    }

    public String text(String text) {
        return privateText.remove(text);
    }

    /** Whether something in the text may have been hidden. */
    public static boolean hasHidden(String text) {
        return Stream.of("[key]", "[address]", "[path]", "/private").anyMatch(text::contains);
    }

    public String json(String json) {
        try {
            return tree(Json.MAPPER.readTree(json)).toString();
        } catch (JsonProcessingException e) {
            throw new FaultException("the journal holds a damaged record: " + e.getOriginalMessage(), e);
        }
    }

    /** Returns a copy. */
    public JsonNode tree(JsonNode node) {
        if (node.isTextual()) {
            return TextNode.valueOf(text(node.textValue()));
        } else if (node.isArray()) {
            ArrayNode copy = Json.MAPPER.createArrayNode();
            node.forEach(element -> copy.add(tree(element)));
            return copy;
        } else if (node.isObject()) {
            ObjectNode copy = Json.MAPPER.createObjectNode();
            node.properties().forEach(field -> copy.set(field.getKey(), field(node, field.getKey(), field.getValue())));
            return copy;
        }
        return node;
    }

    private JsonNode field(JsonNode owner, String name, JsonNode value) {
        // A user's question or group may be called exchange too.
        if (name.equals("exchange") && value.has("request")) {
            return NullNode.getInstance();
        }
        boolean explains = value.isTextual() && (name.equals("message") || name.equals("cause"));
        return explains && isFault(owner) ? TextNode.valueOf(WITHHELD) : tree(value);
    }

    /** A failed attempt has a step; a run, an outcome and an exclusion each name their reason. */
    private static boolean isFault(JsonNode owner) {
        return owner.has("step")
                || Stream.of("stop_reason", "reason", "kind")
                        .anyMatch(name -> FAULTS.contains(owner.path(name).asText()));
    }
}
