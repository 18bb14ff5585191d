package oneply.app.http.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a body looks like. */
@FunctionalInterface
public interface Shape {
    Shape TEXT = schemas -> Schemas.node().put("type", "string");
    Shape NULL = schemas -> Schemas.node().put("type", "null");

    ObjectNode in(Schemas schemas);

    static Shape of(Class<?> type) {
        return schemas -> schemas.of(type);
    }

    static Shape listOf(Class<?> type) {
        return of(type).list();
    }

    static Shape word(String word) {
        return schemas -> Schemas.word(word);
    }

    static Shape oneOf(List<Shape> shapes) {
        return schemas -> {
            ObjectNode schema = Schemas.node();
            shapes.forEach(shape -> schema.withArrayProperty("oneOf").add(shape.in(schemas)));
            return schema;
        };
    }

    /** An object with these fixed words and the settings of these records, and nothing else. */
    static Shape request(Map<String, String> words, List<Class<? extends Record>> records) {
        return schemas -> SettingShapes.object(words, records);
    }

    default Shape list() {
        return schemas -> Schemas.node().put("type", "array").set("items", in(schemas));
    }

    default Shape or(Shape other) {
        return schemas -> {
            ObjectNode schema = Schemas.node();
            schema.putArray("anyOf").add(in(schemas)).add(other.in(schemas));
            return schema;
        };
    }

    default Shape and(Shape other) {
        return schemas -> Schemas.allOf(in(schemas), other.in(schemas));
    }

    /** This object with more fields, or with more to say of those that it has. */
    default Shape with(Map<String, Shape> fields) {
        return and(schemas -> {
            Map<String, ObjectNode> made = new HashMap<>();
            fields.forEach((name, shape) -> made.put(name, shape.in(schemas)));
            return Schemas.having(made);
        });
    }

    default Shape described(String description) {
        return schemas -> in(schemas).put("description", description);
    }

    /** Under a name of its own among the document's schemas. */
    default Shape named(String name) {
        return schemas -> schemas.named(name, () -> in(schemas));
    }
}
