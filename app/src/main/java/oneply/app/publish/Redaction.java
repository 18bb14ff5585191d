package oneply.app.publish;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import oneply.app.server.access.Censor;
import oneply.lab.fault.FaultException;
import oneply.store.Json;

/** Hides what a visitor may not see, but keeps the bodies of calls, cleaned alike, since a check needs them. */
record Redaction(Censor censor) {
    String json(String stored) {
        try {
            JsonNode original = Json.MAPPER.readTree(stored);
            JsonNode shown = censor.tree(original);
            if (original.at("/reply/exchange") instanceof ObjectNode exchange) {
                ((ObjectNode) shown.path("reply"))
                        .putObject("exchange")
                        .put("request", body(exchange.path("request").asText()))
                        .put("reply", body(exchange.path("reply").asText()))
                        .putNull("request_id");
            }
            return shown.toString().replace("Members can read its cause.", "Its cause is not published.");
        } catch (JsonProcessingException e) {
            throw new FaultException("the journal holds a damaged record: " + e.getOriginalMessage(), e);
        }
    }

    /** Read as JSON where it is, or its escapes would pass for paths. One that hides nothing stays byte for byte. */
    private String body(String text) {
        try {
            JsonNode original = Folder.STRICT.readTree(text);
            JsonNode shown = withCleanNames(censor.tree(original));
            return shown.equals(original) ? text : shown.toString();
        } catch (JsonProcessingException notJson) {
            return censor.text(text);
        }
    }

    private JsonNode withCleanNames(JsonNode node) {
        if (node.isObject()) {
            ObjectNode copy = Json.MAPPER.createObjectNode();
            node.properties().forEach(field -> copy.set(censor.text(field.getKey()), withCleanNames(field.getValue())));
            return copy;
        }
        return node.isArray()
                ? Json.MAPPER
                        .createArrayNode()
                        .addAll(node.valueStream().map(this::withCleanNames).toList())
                : node;
    }
}
