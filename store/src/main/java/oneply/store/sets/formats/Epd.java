package oneply.store.sets.formats;

import static oneply.rules.ChessInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** A FEN or an EPD record. Of the operations, id, bm, dm, hmvc and fmvn are read. */
record Epd(Position position, @Nullable String id, Claim claim) {
    // Four fields, then the clocks if there are any. A list number or quotes around the FEN are passed over.
    private static final Pattern FIELDS = Pattern.compile(
            "\\s*(?:\\d+[.):]?\\s+)?[\"']?((?:[^\\s;,\"']++\\s*+){1,4}+)(?:(-?\\d[^\\s;,\"']*+)\\s*+(-?\\d[^\\s;,\"']*+)?)?[\"']?,?(.*)",
            Pattern.DOTALL);
    private static final Pattern OPERATION = Pattern.compile("(\\w++)\ufffd?((?:[^;\"]++|\"[^\"]*+\"?)*+)");
    // A quoted text, or the space before an opcode. Of the comments, c1 to c8 are moves too.
    private static final Pattern BEFORE_OPCODE =
            Pattern.compile("(\"[^\"]*+\"?)|\\s(?=(?:[abdps]m|id|hmvc|fmvn|ce|pv|ac[dns]|c[09])\\s|c\\d\\s++\")");
    private static final Pattern DISTANCE = Pattern.compile("[#M]?([-+]?\\d{1,4})");
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[\\s,]+");

    static Epd parse(String text) {
        try {
            // Most rows hold a FEN and no more, and the patterns would take longer than reading it.
            return new Epd(Fen.parse(text), null, new Claim.None());
        } catch (ChessInputException notBare) {
            return parseRecord(text);
        }
    }

    private static Epd parseRecord(String text) {
        Matcher fields = FIELDS.matcher(LostMarks.inFen(text));
        if (text.indexOf('/') < 0 || !fields.matches()) {
            throw new ChessInputException(quote(text.strip()) + " is not a FEN");
        }
        Map<String, String> operations = new HashMap<>();
        for (Matcher operation = OPERATION.matcher(separated(fields.group(4))); operation.find(); ) {
            operations.putIfAbsent(
                    operation.group(1).toLowerCase(Locale.ROOT),
                    operation.group(2).replace("\"", "").strip());
        }
        String clock = operations.getOrDefault("hmvc", fields.group(2) == null ? "0" : fields.group(2));
        String moveNumber = operations.getOrDefault("fmvn", fields.group(3) == null ? "1" : fields.group(3));
        boolean complete = BETWEEN_MOVES.splitAsStream(fields.group(1)).count() == 4;
        Position position = Fen.parse(fields.group(1) + (complete ? " " + clock + " " + moveNumber : ""));
        return new Epd(position, operations.get("id"), claim(position, operations));
    }

    /** Some well-known suites leave out the semicolons. */
    private static String separated(String operations) {
        return operations.isEmpty()
                ? ""
                : BEFORE_OPCODE.matcher(operations).replaceAll(found -> found.group(1) == null ? ";" : "$1");
    }

    private static Claim claim(Position position, Map<String, String> operations) {
        String bestMoves = operations.getOrDefault("bm", "");
        String directMate = operations.get("dm");
        if (directMate == null) {
            return claim(position, bestMoves, null);
        }
        Matcher distance = DISTANCE.matcher(directMate);
        return distance.matches()
                ? claim(position, bestMoves, Integer.valueOf(distance.group(1)))
                : new Claim.Impossible("dm " + quote(directMate) + ", which is not a number of moves");
    }

    /** @param bestMoves SAN or UCI moves, or a distance such as {@code #3} as mate collections write it */
    static Claim claim(Position position, String bestMoves, @Nullable Integer mateIn) {
        Integer claimed = mateIn;
        List<Move> moves = new ArrayList<>();
        for (String word : BETWEEN_MOVES
                .splitAsStream(LostMarks.inMoves(bestMoves))
                .filter(w -> !w.isEmpty())
                .toList()) {
            Matcher distance = DISTANCE.matcher(word);
            if (distance.matches()) {
                claimed = Integer.valueOf(distance.group(1));
                continue;
            }
            try {
                moves.add(move(position, word));
            } catch (ChessInputException e) {
                return new Claim.Impossible("best move " + quote(word) + ", which is not a legal move");
            }
            if (claimed == null && word.contains("#")) {
                claimed = 1;
            }
        }
        return Claim.ofDistance(claimed, moves);
    }

    private static Move move(Position position, String word) {
        return position.legalMoves().stream()
                .filter(move -> move.uci().equals(word))
                .findFirst()
                .orElseGet(() -> San.parse(position, word));
    }
}
