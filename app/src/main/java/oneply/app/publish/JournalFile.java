package oneply.app.publish;

import static oneply.lab.audit.Discrepancy.require;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.lab.audit.Discrepancy;
import oneply.lab.run.Limits;
import oneply.store.Json;
import oneply.store.journal.JournalCopy;
import oneply.store.journal.StoredEvent;
import oneply.store.journal.StoredGameScores;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Reads a run's JSON Lines back. Of the first line it takes the settings, and none of the results. */
final class JournalFile {

    private final BufferedReader lines;
    private final ObjectNode head;
    private final List<StoredGameScores.Line> graded = new ArrayList<>();
    private long line;
    private long events;

    /** Reads the first line. The caller closes the text. */
    JournalFile(BufferedReader lines) throws IOException {
        this.lines = lines;
        String first;
        do {
            first = lines.readLine();
            line++;
        } while (first != null && first.isBlank());
        this.head = object(first, line);
    }

    static void restore(Path file, String id, JournalCopy into) throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            new JournalFile(lines).restore(id, into);
        }
    }

    /** The run as it was exported, with its results. */
    ObjectNode head() {
        return head;
    }

    void restore(String id, JournalCopy into) {
        ObjectNode settings = head.withObjectProperty("settings").deepCopy();
        Json.MAPPER.valueToTree(Limits.NONE).fieldNames().forEachRemaining(settings::remove);
        into.add(
                id,
                head.path("kind").asText(),
                Instant.parse(head.path("started_at").asText()),
                head.path("product_version").asText(),
                StoredRun.settingsJson(settings, head.path("label").textValue()),
                lines.lines().flatMap(text -> event(text).stream()).iterator());
        graded.forEach(game -> into.addScores(game.unit(), game.scores()));
    }

    private Optional<StoredEvent> event(String text) {
        line++;
        if (text.isBlank()) {
            return Optional.empty();
        }
        ObjectNode fields = object(text, line);
        String type = fields.path("type").asText();
        if (type.equals(StoredGameScores.TYPE)) {
            graded.add(scores(fields));
            return Optional.empty();
        }
        events++;
        require(fields.path("number").asLong() == events, "line " + line + " is not event " + events);
        return Optional.of(new StoredEvent(
                events, type, fields.remove(List.of("number", "type")).toString()));
    }

    private StoredGameScores.Line scores(ObjectNode fields) {
        require(
                fields.path("format_version").asInt() == StoredGameScores.FORMAT_VERSION && fields.hasNonNull("scores"),
                "line " + line + " is not a game's scores in a format that this oneply reads");
        try {
            return Folder.STRICT.treeToValue(fields, StoredGameScores.Line.class);
        } catch (JsonProcessingException e) {
            throw new Discrepancy("line " + line + " is not a game's scores: " + e.getOriginalMessage());
        }
    }

    private static ObjectNode object(@Nullable String line, long number) {
        try {
            if (line != null && Folder.STRICT.readTree(line) instanceof ObjectNode object) {
                return object;
            }
            throw new Discrepancy("line " + number + " is not a JSON object");
        } catch (JsonProcessingException e) {
            throw new Discrepancy(
                    "line " + number + " is not JSON: " + e.getOriginalMessage().split(": |\\n", 2)[0]);
        }
    }
}
