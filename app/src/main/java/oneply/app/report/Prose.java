package oneply.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Text from files and models, made safe to show: it can neither drive a terminal nor become Markdown or HTML. */
public final class Prose {
    /** The most columns that terminal output takes. */
    public static final int WIDTH = 100;

    private static final String CONTROL = "[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]";
    private static final Pattern CONTROLS = Pattern.compile(CONTROL + "+");
    private static final Pattern CONTROLS_BUT_LAYOUT = Pattern.compile("[" + CONTROL + "&&[^\\n\\t]]+");
    // Inline marks, then what begins a bare link, then what begins a block.
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$]"
            + "|@|:(?=//)|(?<=(?i:www))\\."
            + "|(?<!\\S)#|^[-+](?=[-\\s])|(?<=^\\d{1,9})[.)](?=\\s)");

    private Prose() {}

    /** On one line, without control characters. */
    public static String plain(String text) {
        // Most text is printable ASCII, and a cold JVM is slow to match a pattern.
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return CONTROLS.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    /** The same, but with its line breaks and tabs. */
    public static String lines(String text) {
        return CONTROLS_BUT_LAYOUT.matcher(text.replace("\r\n", "\n")).replaceAll(" ");
    }

    /** For a paragraph, list item, heading or table cell. */
    public static String markdown(String text) {
        return MARKUP.matcher(plain(text).strip())
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    /** At most {@code most} characters, ending in dots if cut. */
    public static String clip(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
    }

    /** Broken at spaces to fit {@link #WIDTH}, with {@code label} before the first line and the rest indented to match. */
    public static String wrap(String label, String text) {
        int room = WIDTH - label.length();
        List<String> lines = new ArrayList<>();
        String rest = plain(text).strip();
        while (rest.length() > room) {
            int space = rest.lastIndexOf(' ', room);
            int end = space > 0 ? space : Character.isLowSurrogate(rest.charAt(room)) ? room - 1 : room;
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return label + String.join("\n" + " ".repeat(label.length()), lines);
    }
}
