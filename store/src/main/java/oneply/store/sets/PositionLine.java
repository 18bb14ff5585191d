package oneply.store.sets;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.Move;
import oneply.rules.Role;
import oneply.rules.Square;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** One line of a set's file. {@code moves} holds every legal move, sorted by UCI. */
record PositionLine(
        String id,
        String fen,
        int horizon,
        @Nullable Integer mateIn,
        Map<String, @Nullable Integer> moves,
        List<String> line,
        @Nullable Integer rating) {
    private static final Pattern UCI = Pattern.compile("[a-h][1-8][a-h][1-8][qrbn]?");
    private static final Map<Character, Role> PROMOTIONS =
            Map.of('q', Role.QUEEN, 'r', Role.ROOK, 'b', Role.BISHOP, 'n', Role.KNIGHT);

    /** Apart, so that a command that only writes does not set it up. */
    private static final class Reading {
        static final ObjectReader READER =
                Json.MAPPER.readerFor(PositionLine.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    static PositionLine of(LabelledPosition position) {
        Map<String, @Nullable Integer> moves = new LinkedHashMap<>();
        for (Move move : position.position().legalMoves()) {
            moves.put(move.uci(), position.mateIn(move));
        }
        List<String> line = position.line().stream().map(Move::uci).toList();
        return new PositionLine(
                position.id(), position.fen(), position.horizon(), position.mateIn(), moves, line, position.rating());
    }

    /** @throws IllegalArgumentException if the text is not such a line */
    static PositionLine parse(String text) {
        PositionLine parsed;
        try {
            parsed = Reading.READER.readValue(text);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("not the JSON of a labelled position", e);
        }
        if (parsed == null
                || parsed.id == null
                || parsed.fen == null
                || parsed.moves == null
                || parsed.line == null
                || parsed.line.contains(null)) {
            throw new IllegalArgumentException("one of id, fen, moves and line is missing");
        }
        return parsed;
    }

    /** Writes a position's line without making one, which would take as long as labelling it. */
    static void write(LabelledPosition position, List<Move> legalMoves, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("id", position.id());
        out.writeStringField("fen", position.fen());
        out.writeNumberField("horizon", position.horizon());
        // Moves and numbers need no escaping.
        StringBuilder rest = new StringBuilder(1024);
        rest.append(",\"mate_in\":").append(position.mateIn()).append(",\"moves\":{");
        for (int i = 0; i < legalMoves.size(); i++) {
            Move move = legalMoves.get(i);
            rest.append(i == 0 ? "\"" : ",\"").append(move.uci()).append("\":").append(position.mateIn(move));
        }
        rest.append("},\"line\":[");
        for (int i = 0; i < position.line().size(); i++) {
            rest.append(i == 0 ? "\"" : ",\"")
                    .append(position.line().get(i).uci())
                    .append('"');
        }
        out.writeRaw(rest.append(']').toString());
        if (position.rating() != null) {
            out.writeNumberField("rating", position.rating());
        }
        out.writeEndObject();
        out.writeRaw('\n');
    }

    LabelledPosition toPosition() {
        Map<Move, Integer> mates = new HashMap<>();
        moves.forEach((uci, distance) -> {
            if (distance != null) {
                mates.put(move(uci), distance);
            }
        });
        return new LabelledPosition(
                id, fen, horizon, mates, line.stream().map(PositionLine::move).toList(), rating);
    }

    // The hash vouches for stored moves, so loading spares itself a position to check them against.
    private static Move move(String uci) {
        if (!UCI.matcher(uci).matches()) {
            throw new IllegalArgumentException(uci + " is not a move");
        }
        Role promotion = uci.length() == 4 ? null : PROMOTIONS.get(uci.charAt(4));
        return new Move(square(uci, 0), square(uci, 2), promotion);
    }

    private static Square square(String uci, int at) {
        return Square.of(uci.charAt(at) - 'a', uci.charAt(at + 1) - '1');
    }
}
