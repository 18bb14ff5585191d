package oneply.store.sets.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import oneply.lab.fault.BadInputException;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import oneply.store.files.TextFile;
import oneply.store.sets.InOrder;
import org.jspecify.annotations.Nullable;

/**
 * The rows of JSON that is not one row a line: a list of them, alone or within an object, or a data frame by columns.
 * A list at the top is streamed. After a fault of syntax no later row can be found, so that refuses the file.
 */
final class JsonDocument implements InOrder.Tasks<Row> {
    /** An object is held whole, at some ten bytes a character. */
    private static final long LONGEST_VALUE = 20_000_000;

    private final String name;
    private final long linesBefore;
    private final JsonParser parser;
    private final Deque<Supplier<Row>> waiting = new ArrayDeque<>();
    private final IdentityHashMap<JsonNode, Long> lines = new IdentityHashMap<>();
    private long rows;

    /** @param firstLine what stands above it is a title */
    JsonDocument(TextFile text, long firstLine) {
        name = text.name();
        linesBefore = firstLine - 1;
        try {
            text.allowLongLines();
            for (long line = 1; line < firstLine; line++) {
                text.readLine();
            }
            parser = JsonRow.READER.createParser(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable Supplier<Row> next() {
        try {
            while (waiting.isEmpty() && parser.nextToken() != null) {
                boolean opensList = parser.isExpectedStartArrayToken()
                        && parser.getParsingContext().getParent().inRoot();
                if (!opensList && parser.currentToken() != JsonToken.END_ARRAY) {
                    readValue();
                }
            }
            return waiting.poll();
        } catch (JsonProcessingException e) {
            if (parser.getParsingContext().inRoot() && e.getOriginalMessage().contains("'`'")) {
                // The end of a Markdown code block.
                return null;
            }
            throw new BadInputException(
                    name + ", line " + line() + ": not JSON ("
                            + e.getOriginalMessage().split(": |\\n| \\(", 2)[0]
                            + "). Mend it, or write one object on each line.",
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readValue() throws IOException {
        long line = line();
        long start = parser.currentLocation().getCharOffset();
        JsonNodeFactory placing = new JsonNodeFactory() {
            @Override
            public ObjectNode objectNode() {
                requireSmall(start);
                ObjectNode object = super.objectNode();
                lines.put(object, line());
                return object;
            }

            @Override
            public TextNode textNode(String text) {
                requireSmall(start);
                return super.textNode(Lines.plain(text.replace('\n', ' ')));
            }
        };
        JsonNode value = JsonRow.READER.with(placing).readTree(parser);
        if (value.isTextual()) {
            add(line, Json.MAPPER.createObjectNode().set("fen", value));
        } else if (!collect(value, line)) {
            add(line, value);
        }
        lines.clear();
    }

    private void requireSmall(long start) {
        if (parser.currentLocation().getCharOffset() - start > LONGEST_VALUE) {
            throw new BadInputException(name + " holds one JSON object of over " + LONGEST_VALUE / 1_000_000
                    + " million characters. Save its rows as a list, or one on each line.");
        }
    }

    /** Whether there are any rows in this value. */
    private boolean collect(JsonNode value, long outerLine) {
        long line = lines.getOrDefault(value, outerLine);
        JsonNode row = JsonRow.unwrapped(value);
        List<JsonNode> own = JsonRow.isRow(row) ? List.of(row) : frame(value);
        own.forEach(each -> add(line, each));
        if (!own.isEmpty()) {
            return true;
        }
        boolean listOfRows =
                value.isArray() && value.valueStream().map(JsonRow::unwrapped).anyMatch(JsonRow::isRow);
        boolean found = false;
        for (JsonNode inner : value) {
            if (collect(inner, line)) {
                found = true;
            } else if (listOfRows) {
                add(lines.getOrDefault(inner, line), inner);
            }
        }
        return found;
    }

    /** The rows of a data frame that was saved as its columns, or as their names and the cells. */
    private static List<JsonNode> frame(JsonNode value) {
        Map<String, ObjectNode> rows = new LinkedHashMap<>();
        Function<String, ObjectNode> row =
                index -> rows.computeIfAbsent(index, unused -> Json.MAPPER.createObjectNode());
        JsonNode names = value.path("columns");
        if (names.valueStream().anyMatch(column -> JsonRow.namesPositions(column.asText()))) {
            for (int index = 0; index < value.path("data").size(); index++) {
                for (int column = 0; column < names.size(); column++) {
                    row.apply("" + index)
                            .set(
                                    names.path(column).asText(),
                                    value.path("data").path(index).get(column));
                }
            }
        } else if (value.propertyStream().anyMatch(column -> JsonRow.namesPositions(column.getKey()))) {
            value.forEachEntry((column, cells) -> {
                cells.forEachEntry((index, cell) -> row.apply(index).set(column, cell));
                for (int index = 0; cells.isArray() && index < cells.size(); index++) {
                    row.apply("" + index).set(column, cells.get(index));
                }
            });
        }
        return List.copyOf(rows.values());
    }

    /** Many rows may share a line, so each is also known by its number. */
    private void add(long line, JsonNode row) {
        long number = ++rows;
        waiting.add(() -> {
            try {
                Row.Usable read = JsonRow.parse(line, row);
                return new Row.Usable(
                        line,
                        requireNonNullElse(read.id(), "row" + number),
                        read.position(),
                        read.claim(),
                        read.rating(),
                        read.warnings());
            } catch (ChessInputException e) {
                return new Row.Bad(line, "row " + number + ": " + e.getMessage());
            }
        });
    }

    private long line() {
        return linesBefore + parser.currentLocation().getLineNr();
    }
}
