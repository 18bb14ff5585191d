package oneply.store.sets.formats;

import java.util.regex.Pattern;

/**
 * A Latin-1 file's no-break spaces and dashes all arrive as U+FFFD. Within a FEN or a list of moves, their places say
 * which they were.
 */
final class LostMarks {
    static final char LOST = '\ufffd';

    private static final String GAP = "[\\s\ufffd]";
    private static final Pattern FEN = Pattern.compile("^" + GAP + "*+(?:\\d+[.):]?" + GAP + "++)?([\"']?"
            + Cells.BOARD.pattern() + ")" + GAP + "++([wbWB])" + GAP + "{1,16}([KQkq]++|[-\ufffd])" + GAP
            + "{1,16}([a-h][36]|[-\ufffd])" + GAP + "*+(?:(\\d++)" + GAP + "*+(\\d*+))?");
    // In castling, after the # of a distance, and between the two squares of one move.
    private static final Pattern DASH = Pattern.compile("(?<=[O0])\ufffd(?=[O0])|(?<=#)\ufffd(?=\\d)"
            + "|(?<=(?<![a-h][1-8])[a-h][1-8])\ufffd(?=[a-h][1-8](?![a-h]))");

    private LostMarks() {}

    /** Restores the FEN with which the text begins. */
    static String inFen(String text) {
        if (text.indexOf(LOST) < 0) {
            return text;
        }
        return FEN.matcher(text)
                .replaceFirst(fen -> "$1 $2 " + (fen.group(3) + " " + fen.group(4)).replace(LOST, '-') + " $5 $6");
    }

    static String inMoves(String text) {
        return text.indexOf(LOST) < 0
                ? text
                : DASH.matcher(text).replaceAll("-").replace(LOST, ' ').strip();
    }
}
