package oneply.inference.tokenizer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;
import oneply.lab.fault.NotReadyException;

/**
 * The contents of a {@code tokenizer.json}. Its two large tables are streamed, since a tree of them would take several
 * hundred megabytes.
 *
 * @param merges the left and right halves by turns, best merge first
 */
record TokenizerFile(Config settings, Map<String, Integer> vocabulary, List<String> merges) {

    static TokenizerFile read(Path file) {
        FileFaults.requireFile(file);
        ObjectNode root = Config.JSON.createObjectNode();
        TokenizerFile contents = new TokenizerFile(Config.of(file, root), new HashMap<>(), new ArrayList<>());
        try (JsonParser json = Config.JSON.createParser(file.toFile())) {
            contents.expect(json, JsonToken.START_OBJECT);
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                if (name.equals("model")) {
                    contents.readModel(json, root.putObject(name));
                } else {
                    root.set(name, tree(json));
                }
            }
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
        if (contents.vocabulary.isEmpty()) {
            throw FileFaults.damaged(file, "has no vocabulary");
        }
        return contents;
    }

    private void readModel(JsonParser json, ObjectNode model) throws IOException {
        expect(json, JsonToken.START_OBJECT);
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            switch (name) {
                case "vocab" -> readVocabulary(json);
                case "merges" -> readMerges(json);
                default -> model.set(name, tree(json));
            }
            settings.get("model").get("type").requireAbsentOr("BPE");
        }
    }

    private void readVocabulary(JsonParser json) throws IOException {
        expect(json, JsonToken.START_OBJECT);
        for (String token = json.nextFieldName(); token != null; token = json.nextFieldName()) {
            expect(json, JsonToken.VALUE_NUMBER_INT);
            vocabulary.put(token, json.getIntValue());
        }
    }

    /** Older files write a merge as one string with a space in it, newer ones as a pair. */
    private void readMerges(JsonParser json) throws IOException {
        expect(json, JsonToken.START_ARRAY);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (json.hasToken(JsonToken.START_ARRAY)) {
                for (int half = 0; half < 2; half++) {
                    expect(json, JsonToken.VALUE_STRING);
                    merges.add(json.getText());
                }
                expect(json, JsonToken.END_ARRAY);
            } else {
                String[] halves = json.getValueAsString("").split(" ", -1);
                if (halves.length != 2) {
                    throw misshapen(json);
                }
                Collections.addAll(merges, halves);
            }
        }
    }

    private static JsonNode tree(JsonParser json) throws IOException {
        json.nextToken();
        return Config.JSON.readTree(json);
    }

    private void expect(JsonParser json, JsonToken token) throws IOException {
        if (json.nextToken() != token) {
            throw misshapen(json);
        }
    }

    private NotReadyException misshapen(JsonParser json) {
        return FileFaults.damaged(
                settings.file(),
                "is no byte-pair tokenizer, at line " + json.currentLocation().getLineNr());
    }
}
