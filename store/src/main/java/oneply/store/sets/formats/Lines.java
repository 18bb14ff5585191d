package oneply.store.sets.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a file that hold something, numbered from 1. Blank rows and comments are passed over. */
final class Lines {
    /** A Lichess row has under 500 characters. */
    static final int MAX_ROW_LENGTH = 16_384;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

    record Line(long number, String text) {
        /** A task that parses this line, unless it is too long to be a row. */
        Supplier<Row> parsedBy(Supplier<Row> parser) {
            if (text.length() <= MAX_ROW_LENGTH) {
                return Row.parsed(number, parser);
            }
            Row bad = new Row.Bad(number, "longer than the limit of " + MAX_ROW_LENGTH + " characters for a row");
            return () -> bad;
        }
    }

    private final BufferedReader text;
    private long number;
    private @Nullable Line peeked;

    Lines(BufferedReader text) {
        this.text = text;
    }

    @Nullable
    Line next() {
        Line line = peek();
        peeked = null;
        return line;
    }

    @Nullable
    Line peek() {
        try {
            while (peeked == null) {
                String line = text.readLine();
                if (line == null) {
                    return null;
                }
                number++;
                String plain = plain(line);
                peeked = holdsSomething(plain) ? new Line(number, plain) : null;
            }
            return peeked;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Undoes what editors and web pages do to text: odd spaces and dashes, and marks that cannot be seen. */
    static String plain(String written) {
        String line =
                written.indexOf('\033') < 0 ? written : COLOUR.matcher(written).replaceAll("");
        char[] characters = line.toCharArray();
        int ordinary = 0;
        while (ordinary < characters.length && isOrdinary(characters[ordinary])) {
            ordinary++;
        }
        if (ordinary == characters.length) {
            return line;
        }
        StringBuilder plain = new StringBuilder(line.length());
        for (char c : characters) {
            if (isOrdinary(c)) {
                plain.append(c);
            } else if (Character.isSpaceChar(c)) {
                plain.append(' ');
            } else if (Character.getType(c) == Character.DASH_PUNCTUATION || c == '−') {
                plain.append('-');
            } else if (!Character.isISOControl(c) && Character.getType(c) != Character.FORMAT) {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    private static boolean isOrdinary(char c) {
        return (c >= ' ' && c < 0x7f) || c == '\t';
    }

    private static boolean holdsSomething(String line) {
        String text = line.stripLeading();
        boolean comment = text.startsWith("```")
                || text.startsWith("//")
                || text.startsWith("%")
                || (text.startsWith("#") && !Columns.isHeader(text));
        return !comment && new StringTokenizer(text, " \t,;|\"-=:+\ufffd").hasMoreTokens();
    }
}
