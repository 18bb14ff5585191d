package oneply.rules.pgn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/** Writes games in PGN's export format. */
public final class PgnWriter {
    private static final int LONGEST_LINE = 79;
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    private PgnWriter() {}

    /**
     * One game and the blank line after it, so that games can be joined. The seven standard tags come first, with
     * {@code ?} for those not given; Result, SetUp and FEN always follow from the game itself. Braces in a comment
     * become parentheses, and line breaks in comments and tags become spaces.
     */
    public static String write(PgnGame pgn) {
        return write(pgn, Map.of());
    }

    /** The same with numeric annotation glyphs, such as 4 for a blunder, by the ply of their move, counted from 1. */
    public static String write(PgnGame pgn, Map<Integer, Integer> glyphs) {
        PgnWriter writer = new PgnWriter();
        tags(pgn).forEach(writer::tag);
        writer.breakLine();
        writer.moves(pgn, glyphs);
        return writer.text.append("\n\n").toString();
    }

    private static Map<String, String> tags(PgnGame pgn) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (String name : ROSTER) {
            tags.put(name, name.equals("Date") ? "????.??.??" : "?");
        }
        tags.putAll(pgn.tags());
        tags.put("Result", pgn.result());
        tags.remove("SetUp");
        tags.remove("FEN");
        if (!pgn.game().start().equals(Position.start())) {
            tags.put("SetUp", "1");
            tags.put("FEN", Fen.write(pgn.game().start()));
        }
        return tags;
    }

    private void tag(String name, String value) {
        boolean valid = !name.isEmpty();
        for (int i = 0; i < name.length(); i++) {
            valid &= Tokenizer.isNameCharacter(name.charAt(i));
        }
        if (!valid) {
            throw new IllegalArgumentException("a tag's name has letters, digits and _ only, unlike '" + name + "'");
        }
        String escaped = Words.squeeze(value).replace("\\", "\\\\").replace("\"", "\\\"");
        text.append('[').append(name).append(" \"").append(escaped).append("\"]");
        breakLine();
    }

    private void moves(PgnGame pgn, Map<Integer, Integer> glyphs) {
        Position position = pgn.game().start();
        comment(pgn, 0);
        int plies = 0;
        boolean interrupted = true;
        for (Move move : pgn.game().moves()) {
            String number = position.fullmoveNumber() + (position.turn() == Color.WHITE ? ". " : "... ");
            word((position.turn() == Color.WHITE || interrupted ? number : "")
                    + San.marked(position, move).text());
            position = position.play(move);
            Integer glyph = glyphs.get(++plies);
            if (glyph != null) {
                word("$" + glyph);
            }
            interrupted = comment(pgn, plies);
        }
        word(pgn.result());
    }

    /** Writes the comment that follows this many plies, and returns whether there was one. */
    private boolean comment(PgnGame pgn, int plies) {
        String comment = Words.squeeze(pgn.comments().getOrDefault(plies, ""));
        if (comment.isEmpty()) {
            return false;
        }
        String braced = "{" + comment.replace('{', '(').replace('}', ')') + "}";
        int start = 0;
        for (int space = braced.indexOf(' '); space >= 0; space = braced.indexOf(' ', space + 1)) {
            // At the start of a line, readers take % for an escape and [ for a tag.
            boolean mayBeginLine = braced.charAt(space + 1) != '%' && braced.charAt(space + 1) != '[';
            boolean inCommand = braced.lastIndexOf("[%", space) > braced.lastIndexOf(']', space);
            if (mayBeginLine && !inCommand) {
                word(braced.substring(start, space));
                start = space + 1;
            }
        }
        word(braced.substring(start));
        return true;
    }

    private void word(String word) {
        int used = text.length() - lineStart;
        if (used > 0 && used + 1 + word.length() > LONGEST_LINE) {
            breakLine();
        } else if (used > 0) {
            text.append(' ');
        }
        text.append(word);
    }

    private void breakLine() {
        lineStart = text.append('\n').length();
    }
}
