package oneply.app.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import oneply.app.testing.WebClient;

/** The OpenAPI document, as far as tests hold the server to it. */
record ApiDocument(JsonNode root) {
    /** The x-access of each operation, by method and path. */
    Map<String, String> access() {
        Map<String, String> access = new TreeMap<>();
        root.path("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .properties()
                        .forEach(method -> access.put(
                                method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey(),
                                method.getValue().path("x-access").asText())));
        return access;
    }

    /** How a reply departs from its description. Every property that a reply's schema lists must be there. */
    List<String> departures(String method, String path, WebClient.Reply reply) {
        JsonNode described = root.path("paths")
                .path(path)
                .path(method.toLowerCase(Locale.ROOT))
                .path("responses")
                .path("" + reply.status());
        if (described.isMissingNode()) {
            return List.of("undescribed status " + reply.status() + " " + reply.text());
        }
        JsonNode schema = described.path("content").path("application/json").path("schema");
        return schema.isMissingNode() ? List.of() : departures(schema, reply.json(), "");
    }

    private List<String> departures(JsonNode schema, JsonNode value, String at) {
        if (schema.has("$ref")) {
            return departures(root.at(schema.path("$ref").asText().substring(1)), value, at);
        }
        JsonNode choices = schema.has("oneOf") ? schema.path("oneOf") : schema.path("anyOf");
        List<String> found = new ArrayList<>();
        for (JsonNode choice : choices) {
            List<String> each = departures(choice, value, at);
            if (each.isEmpty()) {
                return each;
            }
            found.addAll(each);
        }
        if (choices.isMissingNode() && !fits(schema, value)) {
            found.add(at + " is " + (value.isMissingNode() ? "missing" : value) + ", not " + schema.path("type")
                    + schema.path("enum"));
        } else if (value.isObject()) {
            schema.path("properties")
                    .properties()
                    .forEach(field -> found.addAll(
                            departures(field.getValue(), value.path(field.getKey()), at + "/" + field.getKey())));
        } else if (schema.has("items")) {
            value.forEach(element -> found.addAll(departures(schema.path("items"), element, at + "[]")));
        }
        return found;
    }

    private static boolean fits(JsonNode schema, JsonNode value) {
        String types = schema.path("type").toString();
        return (types.contains(value.getNodeType().name().toLowerCase(Locale.ROOT))
                        || (value.isIntegralNumber() && types.contains("integer")))
                && (!schema.has("enum") || schema.path("enum").valueStream().anyMatch(value::equals));
    }
}
