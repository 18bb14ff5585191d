package oneply.rules.pgn;

import static oneply.rules.ChessInputException.quote;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.rules.ChessInputException;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** A game being read. It keeps its first fault and ignores the moves after it. */
final class Draft {
    /** The seventy-five-move rule ends every game before this. */
    static final int MOST_PLIES = 20_000;

    static final int MOST_TAGS = 1_000;

    /** These decide what the game is and who won it, so they are found in any letter case and may not conflict. */
    private static final List<String> DECISIVE_TAGS = List.of("White", "Black", "Result", "FEN", "Variant");

    private static final List<String> STANDARD_CHESS =
            List.of("", "?", "-", "standard", "chess", "normal", "classical", "from position", "odds chess");

    private final long line;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final Map<Integer, StringBuilder> comments = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private int commentLength;
    private Game game = Game.from(Position.start());
    private @Nullable String fault;
    private long faultLine;

    Draft(long line) {
        this.line = line;
    }

    void refuse(long where, String reason) {
        if (fault == null) {
            fault = reason;
            faultLine = where;
        }
    }

    Position position() {
        return game.position();
    }

    boolean hasTag(String name) {
        return tags.containsKey(standardName(name));
    }

    /** Whether the Result tag is this word. */
    boolean isTaggedAs(String word) {
        return Words.plainDashes(word).equals(Words.plainDashes(tags.getOrDefault("Result", "")));
    }

    void warn(String doubt) {
        warnings.add(doubt);
    }

    void tag(Token.Tag tag) {
        if (tags.size() == MOST_TAGS) {
            refuse(tag.line(), "the game has more than " + MOST_TAGS + " tags");
            return;
        }
        String name = standardName(tag.name());
        String earlier = tags.put(name, tag.value());
        String value = tag.value().trim();
        if (earlier != null && !earlier.equals(tag.value()) && DECISIVE_TAGS.contains(name)) {
            refuse(tag.line(), "the " + name + " tag is both " + quote(earlier) + " and " + quote(value));
        } else if (name.equals("Variant") && !STANDARD_CHESS.contains(value.toLowerCase(Locale.ROOT))) {
            // The variant explains any fault that its FEN has already raised.
            fault = null;
            refuse(tag.line(), "the variant is " + variant(value) + "; only standard chess is supported");
        } else if (name.equals("FEN") && !value.isEmpty()) {
            try {
                game = Game.from(Fen.parse(value));
            } catch (ChessInputException e) {
                refuse(tag.line(), "in the FEN tag, " + e.getMessage());
            }
        }
    }

    private static String standardName(String name) {
        for (String standard : DECISIVE_TAGS) {
            if (standard.equalsIgnoreCase(name)) {
                return standard;
            }
        }
        return name;
    }

    private static String variant(String name) {
        return quote(name) + (name.toLowerCase(Locale.ROOT).startsWith("fischer") ? " (Chess960)" : "");
    }

    void move(long where, String text) {
        if (fault != null) {
            return;
        } else if (Words.isNullMove(text)) {
            refuse(where, atMove() + quote(text) + " is a null move, which the rules do not allow");
        } else if (game.plies() == MOST_PLIES) {
            refuse(where, "the game has more than " + MOST_PLIES + " plies");
        } else {
            try {
                game = game.play(San.parse(game.position(), text));
            } catch (ChessInputException e) {
                refuse(where, atMove() + e.getMessage());
            }
        }
    }

    private String atMove() {
        Position position = game.position();
        return "at " + (position.turn() == Color.WHITE ? "White" : "Black") + "'s move " + position.fullmoveNumber()
                + ", ";
    }

    void comment(Token.Comment comment) {
        String text = Words.squeeze(comment.text());
        if (commentLength + text.length() > Tokenizer.LONGEST_COMMENT) {
            refuse(comment.line(), "the comments hold more than " + Tokenizer.LONGEST_COMMENT + " characters");
        } else if (!text.isEmpty()) {
            commentLength += text.length();
            StringBuilder joined = comments.computeIfAbsent(game.plies(), ply -> new StringBuilder());
            joined.append(joined.length() == 0 ? "" : " ").append(text);
        }
    }

    /** Closes the game, with the result that ended its moves if one did. */
    PgnEntry finish(long where, @Nullable String marker) {
        String tagged = Words.result(tags.getOrDefault("Result", ""));
        if (isDecided(marker) && isDecided(tagged) && !String.valueOf(marker).equals(tagged)) {
            refuse(where, "the Result tag says " + tagged + " but the moves end with " + marker);
        }
        if (fault != null) {
            return new PgnEntry.Refused(faultLine, Collections.unmodifiableMap(tags), fault);
        }
        String result = marker != null && isDecided(marker) ? marker : tagged != null ? tagged : PgnGame.UNDECIDED;
        if (game.position().legalMoveCount() > 0) {
            if (marker == null && tagged != null) {
                warnings.add("the moves do not end with a result, so the game may be cut short");
            }
        } else if (isDecided(result) && !result.equals(game.result())) {
            warnings.add("the result is given as " + result + ", but the last position makes it " + game.result());
        }
        Map<Integer, String> texts = new HashMap<>();
        comments.forEach((ply, text) -> texts.put(ply, text.toString()));
        return new PgnEntry.Read(line, new PgnGame(tags, game, texts, result), List.copyOf(warnings));
    }

    private static boolean isDecided(@Nullable String result) {
        return result != null && !result.equals(PgnGame.UNDECIDED);
    }
}
