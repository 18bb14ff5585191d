package oneply.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.store.Json;

/** Reads server-sent events. */
public final class EventReader implements AutoCloseable {
    private final BufferedReader lines;

    /** What is absent is empty. A comment alone is a message too. */
    public record Message(String id, String event, String data, boolean comment) {
        public JsonNode json() throws IOException {
            return Json.MAPPER.readTree(data);
        }
    }

    public EventReader(InputStream stream) {
        lines = new BufferedReader(new InputStreamReader(stream, UTF_8));
    }

    /** The next message with data; empty once the stream has ended. */
    public Optional<Message> next() throws IOException {
        Optional<Message> message = nextOfAnyKind();
        while (message.isPresent() && message.get().data().isEmpty()) {
            message = nextOfAnyKind();
        }
        return message;
    }

    public Optional<Message> nextOfAnyKind() throws IOException {
        Map<String, String> fields = new HashMap<>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty()) {
                return Optional.of(new Message(
                        fields.getOrDefault("id", ""),
                        fields.getOrDefault("event", ""),
                        fields.getOrDefault("data", ""),
                        fields.containsKey("")));
            }
            int colon = line.indexOf(':');
            fields.put(line.substring(0, colon), line.substring(colon + 2));
        }
        return Optional.empty();
    }

    public List<Message> rest() throws IOException {
        List<Message> all = new ArrayList<>();
        for (Optional<Message> message = next(); message.isPresent(); message = next()) {
            all.add(message.get());
        }
        return all;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
