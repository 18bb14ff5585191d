package oneply.store.sets.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import oneply.store.sets.formats.Lines.Line;

/** A JSON object, read as a table's row is. An exported set's labels are not trusted: {@code mate_in} is only a claim. */
final class JsonRow {
    /** Python writes a missing number as NaN. */
    static final ObjectReader READER = Json.MAPPER
            .reader()
            .withFeatures(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA);

    private static final Pattern UCI_FIRST = Pattern.compile("[a-h][1-8][a-h][1-8]");

    private JsonRow() {}

    static Row parse(Line line) {
        return parse(
                line.number(), unwrapped(tree(line).orElseThrow(() -> new ChessInputException("not one JSON object"))));
    }

    static Optional<JsonNode> tree(Line line) {
        try {
            return Optional.of(READER.readTree(line.text()));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** Lichess's API gives a puzzle beside the game that leads to it, and Hugging Face's gives a row beside its index. */
    static JsonNode unwrapped(JsonNode node) {
        if (isRow(node)) {
            return node;
        } else if (node.get("puzzle") instanceof ObjectNode puzzle
                && node.path("game").has("pgn")) {
            puzzle.putIfAbsent("pgn", node.path("game").get("pgn"));
        }
        return Stream.of("puzzle", "row")
                .map(node::path)
                .filter(JsonRow::isRow)
                .findFirst()
                .orElse(node);
    }

    static boolean isRow(JsonNode node) {
        return node.propertyStream()
                .anyMatch(field -> field.getValue().isValueNode() && namesPositions(field.getKey()));
    }

    static boolean namesPositions(String field) {
        return Columns.ofNames(',', List.of(field)).hasPositions();
    }

    static Row.Usable parse(long line, JsonNode row) {
        Map<String, String> cells = new LinkedHashMap<>();
        row.properties().forEach(field -> cells.putIfAbsent(Columns.plainName(field.getKey()), cell(field.getValue())));
        cells.values().removeIf(String::isEmpty);
        if (row.path("moves").isObject()) {
            // An exported set, whose line is for display.
            cells.remove("line");
        }
        // Some collections give the length of the mate that name.
        cells.computeIfPresent("moves", (name, moves) -> moves.matches("\\d+") ? null : moves);
        String solution = cells.getOrDefault("solution", "");
        if (UCI_FIRST.matcher(solution).lookingAt() && TableRow.plies(solution).size() % 2 == 1) {
            cells.putIfAbsent("moves", solution);
        }
        Columns columns = Columns.ofNames(',', List.copyOf(cells.keySet()));
        if (!columns.hasPositions()) {
            throw new ChessInputException("no field named fen");
        }
        Row.Usable read = TableRow.parse(line, List.copyOf(cells.values()), columns, true);
        return read.claim() instanceof Claim.None
                        && row.path("mate_in").isNull()
                        && !row.path("horizon").isInt()
                ? new Row.Usable(
                        line, read.id(), read.position(), new Claim.NoMate("no mate"), read.rating(), read.warnings())
                : read;
    }

    private static String cell(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream()
                    .map(JsonRow::cell)
                    .collect(Collectors.joining(" "))
                    .strip();
        }
        return value.isNull() || Double.isNaN(value.doubleValue())
                ? ""
                : value.asText().strip();
    }
}
