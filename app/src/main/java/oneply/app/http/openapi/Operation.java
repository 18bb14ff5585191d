package oneply.app.http.openapi;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a route takes and gives.
 *
 * @param id the name that generated clients give it, so it never changes
 * @param words a summary; any further sentences are its description
 * @param query records of settings
 * @param headers the descriptions of headers that hold a number, by name
 * @param reply null if it has no body
 */
public record Operation(
        String id,
        String words,
        List<Class<? extends Record>> query,
        Map<String, String> headers,
        @Nullable Content body,
        int status,
        @Nullable Content reply) {
    private static final String JSON = "application/json";

    record Content(String mediaType, Shape shape, boolean required) {}

    public static Operation named(String id, String words) {
        return new Operation(id, words, List.of(), Map.of(), null, 204, null);
    }

    public Operation query(Class<? extends Record> settings) {
        return new Operation(
                id, words, Stream.concat(query.stream(), Stream.of(settings)).toList(), headers, body, status, reply);
    }

    public Operation header(String name, String description) {
        return new Operation(id, words, query, Map.of(name, description), body, status, reply);
    }

    public Operation takes(Class<? extends Record> settings) {
        Shape shape = Shape.request(Map.of(), List.of(settings)).named(settings.getSimpleName());
        return taking(new Content(JSON, shape, SettingShapes.anyRequired(settings)));
    }

    public Operation takes(Shape shape) {
        return taking(new Content(JSON, shape, true));
    }

    public Operation takesFile() {
        return taking(new Content("application/octet-stream", Shape.TEXT, true));
    }

    public Operation gives(Class<?> type) {
        return gives(Shape.of(type));
    }

    public Operation gives(Shape shape) {
        return gives(JSON, shape);
    }

    public Operation gives(String mediaType, Shape shape) {
        return new Operation(id, words, query, headers, body, 200, new Content(mediaType, shape, true));
    }

    /** For work that goes on after the reply. */
    public Operation begins(Shape job) {
        return new Operation(id, words, query, headers, body, 202, new Content(JSON, job, true));
    }

    private Operation taking(Content content) {
        return new Operation(id, words, query, headers, content, status, reply);
    }
}
