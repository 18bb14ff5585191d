package oneply.app.http.openapi;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import oneply.lab.setting.Bounds;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Settings;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** Declared settings as the schemas of requests. The web app builds its forms from these. */
final class SettingShapes {
    private static final Map<Class<?>, String> TYPES =
            Map.of(Integer.class, "integer", Long.class, "integer", Double.class, "number", Boolean.class, "boolean");

    private SettingShapes() {}

    static ObjectNode object(Map<String, String> words, List<Class<? extends Record>> records) {
        ObjectNode schema = Schemas.node().put("type", "object").put("additionalProperties", false);
        words.forEach((name, word) -> {
            schema.withObjectProperty("properties").set(name, Schemas.word(word));
            schema.withArrayProperty("required").add(name);
        });
        for (Class<? extends Record> record : records) {
            for (Declaration setting : Settings.of(record)) {
                schema.withObjectProperty("properties").set(setting.name(), field(setting));
                if (setting.required()) {
                    schema.withArrayProperty("required").add(setting.name());
                }
            }
        }
        return schema;
    }

    static boolean anyRequired(Class<? extends Record> record) {
        return Settings.of(record).stream().anyMatch(Declaration::required);
    }

    static ObjectNode field(Declaration setting) {
        ObjectNode field = Schemas.node().put("title", setting.label().isEmpty() ? setting.name() : setting.label());
        field.put("description", setting.help());
        ObjectNode value = value(setting);
        String word = setting.word();
        if (setting.list()) {
            field.putArray("oneOf").add(value).addObject().put("type", "array").set("items", value);
        } else if (word != null) {
            field.putArray("oneOf").add(value).add(Schemas.word(word));
        } else {
            field.setAll(value);
        }
        if (setting.byDefault() != null) {
            field.set("default", Json.MAPPER.valueToTree(setting.defaultValue()));
        }
        return field;
    }

    private static ObjectNode value(Declaration setting) {
        ObjectNode value = Schemas.node().put("type", TYPES.getOrDefault(setting.type(), "string"));
        if (setting.type().isEnum()) {
            ArrayNode labels = value.putArray("enum");
            setting.choices().forEach(labels::add);
        }
        Bounds bounds = setting.bounds();
        bound(value, bounds.exclusive() ? "exclusiveMinimum" : "minimum", bounds.min());
        bound(value, bounds.exclusive() ? "exclusiveMaximum" : "maximum", bounds.max());
        return value;
    }

    private static void bound(ObjectNode value, String keyword, @Nullable Double bound) {
        if (bound != null) {
            value.put(
                    keyword,
                    new BigDecimal(
                            BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString()));
        }
    }
}
