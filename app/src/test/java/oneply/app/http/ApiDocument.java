package oneply.app.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonMetaSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.NonValidationKeyword;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import oneply.app.testing.WebClient;
import oneply.store.Json;

/** The OpenAPI document, as far as tests hold the server to it. */
record ApiDocument(JsonNode root) {
    private static final JsonSchemaFactory VALIDATORS = JsonSchemaFactory.getInstance(
            SpecVersion.VersionFlag.V202012,
            factory -> factory.metaSchema(JsonMetaSchema.builder(JsonMetaSchema.getV202012())
                    .keyword(new NonValidationKeyword("components"))
                    .build()));
    private static final SchemaValidatorsConfig LAZY =
            SchemaValidatorsConfig.builder().preloadJsonSchema(false).build();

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

    /** How a reply departs from its description, also by a field that the description does not have. */
    List<String> departures(String method, String path, WebClient.Reply reply) {
        JsonNode described = operation(method, path).path("responses").path("" + reply.status());
        if (described.isMissingNode()) {
            return List.of("undescribed status " + reply.status() + " " + reply.text());
        }
        JsonNode schema = described.at("/content/application~1json/schema");
        return schema.isMissingNode() ? List.of() : departures(schema, reply.json());
    }

    List<String> departuresOfBody(String method, String path, JsonNode body) {
        return departures(operation(method, path).at("/requestBody/content/application~1json/schema"), body);
    }

    List<String> departuresFrom(String schemaName, JsonNode value) {
        return departures(Json.MAPPER.createObjectNode().put("$ref", "#/components/schemas/" + schemaName), value);
    }

    private JsonNode operation(String method, String path) {
        return root.path("paths").path(path).path(method.toLowerCase(Locale.ROOT));
    }

    private List<String> departures(JsonNode schema, JsonNode value) {
        ObjectNode whole = schema.deepCopy();
        List<String> found = new ArrayList<>();
        VALIDATORS
                .getSchema(whole.set("components", root.path("components")), LAZY)
                .validate(value)
                .forEach(fault -> found.add(fault.toString()));
        addUndescribed("$", List.of(schema), value, found);
        return found;
    }

    private void addUndescribed(String at, List<JsonNode> schemas, JsonNode value, List<String> found) {
        List<JsonNode> parts = schemas.stream().flatMap(this::parts).toList();
        if (parts.stream().noneMatch(part -> part.has("type"))) {
            return;
        }
        if (value.isArray()) {
            value.forEach(element -> addUndescribed(at + "[]", below(parts, "/items"), element, found));
        }
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            List<JsonNode> own = below(parts, "/properties/" + field.getKey(), "/additionalProperties");
            if (own.isEmpty()) {
                found.add(at + "." + field.getKey() + " is not described");
            }
            addUndescribed(at + "." + field.getKey(), own, field.getValue(), found);
        }
    }

    private Stream<JsonNode> parts(JsonNode schema) {
        Stream<JsonNode> inner = Stream.of("allOf", "anyOf", "oneOf")
                .flatMap(word -> schema.path(word).valueStream());
        if (schema.has("$ref")) {
            inner = Stream.concat(
                    inner, Stream.of(root.at(schema.path("$ref").asText().substring(1))));
        }
        return Stream.concat(Stream.of(schema), inner.flatMap(this::parts));
    }

    private static List<JsonNode> below(List<JsonNode> parts, String... pointers) {
        return parts.stream()
                .flatMap(part -> Stream.of(pointers).map(part::at))
                .filter(JsonNode::isObject)
                .toList();
    }
}
