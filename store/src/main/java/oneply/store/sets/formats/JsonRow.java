package oneply.store.sets.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.store.Json;
import oneply.store.sets.formats.Lines.Line;

/** A line of an exported set. Its labels are not trusted: {@code mate_in} is only a claim. */
final class JsonRow {
    private JsonRow() {}

    static Row parse(Line line) {
        JsonNode row;
        try {
            row = Json.MAPPER.readTree(line.text());
        } catch (JsonProcessingException e) {
            throw new ChessInputException("not one JSON object");
        }
        if (!row.path("fen").isTextual()) {
            throw new ChessInputException("no field named fen");
        }
        JsonNode mateIn = row.path("mate_in");
        Claim claim = mateIn.isNull() && !row.path("horizon").isInt()
                ? new Claim.NoMate("no mate")
                : Claim.ofDistance(mateIn.isInt() ? mateIn.asInt() : null, List.of());
        return new Row.Usable(
                line.number(),
                row.hasNonNull("id") ? row.get("id").asText() : null,
                Fen.parse(row.get("fen").asText()),
                claim,
                row.path("rating").isInt() ? row.get("rating").asInt() : null,
                Stream.of("rating", "mate_in")
                        .filter(field ->
                                row.hasNonNull(field) && !row.get(field).isInt())
                        .map(field -> TableRow.unreadable(field, row.get(field).toString()))
                        .toList());
    }
}
