package oneply.app.publish;

import static oneply.lab.audit.Discrepancy.require;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import oneply.lab.audit.Discrepancy;
import oneply.lab.run.Limits;
import oneply.store.Json;
import oneply.store.journal.JournalCopy;
import oneply.store.journal.StoredEvent;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Reads a run's JSON Lines back. Of the first line it takes the settings, and none of the results. */
final class JournalFile {
    private JournalFile() {}

    static void restore(Path file, String id, JournalCopy into) throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            ObjectNode head = object(lines.readLine(), 1);
            ObjectNode settings = head.withObjectProperty("settings");
            Json.MAPPER.valueToTree(Limits.NONE).fieldNames().forEachRemaining(settings::remove);
            AtomicLong count = new AtomicLong();
            into.add(
                    id,
                    head.path("kind").asText(),
                    Instant.parse(head.path("started_at").asText()),
                    head.path("product_version").asText(),
                    StoredRun.settingsJson(settings, head.path("label").textValue()),
                    lines.lines()
                            .map(line -> event(line, count.incrementAndGet()))
                            .iterator());
        }
    }

    private static StoredEvent event(String line, long number) {
        ObjectNode fields = object(line, number + 1);
        require(fields.path("number").asLong() == number, "line " + (number + 1) + " is not event " + number);
        String type = fields.path("type").asText();
        return new StoredEvent(
                number, type, fields.remove(List.of("number", "type")).toString());
    }

    private static ObjectNode object(@Nullable String line, long number) {
        try {
            if (line != null && Folder.STRICT.readTree(line) instanceof ObjectNode object) {
                return object;
            }
            throw new Discrepancy("line " + number + " is not a JSON object");
        } catch (JsonProcessingException e) {
            throw new Discrepancy("line " + number + " is not JSON: " + e.getOriginalMessage());
        }
    }
}
