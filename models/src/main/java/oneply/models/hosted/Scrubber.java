package oneply.models.hosted;

import java.net.URI;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes secrets out of whatever a server sends, before it is stored or shown. */
final class Scrubber {
    private static final String MARK = "[removed]";
    /** This much of a key counts as the key: servers shorten what they echo. */
    private static final int PIECE = 12;
    /** Shorter keys are placeholders such as "none", which also occur inside honest words. */
    private static final int DISTINCTIVE = 8;

    private static final int QUOTE_LIMIT = 300;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\s\\p{Cc}\\p{Cf}]+");

    private final List<Pattern> spellings = new ArrayList<>();
    private final List<String> pieces = new ArrayList<>();
    private final Pattern address;

    Scrubber(List<String> keys, URI url) {
        keys.forEach(this::add);
        if (url.getQuery() != null) {
            for (String parameter : url.getQuery().split("&", -1)) {
                String value = parameter.substring(parameter.indexOf('=') + 1);
                if (value.length() >= DISTINCTIVE) {
                    add(value);
                }
            }
        }
        address = Pattern.compile(
                "(?i)https?://[^\\s\"'<>]+|(?<!\\w)" + Pattern.quote(url.getHost()) + "(:\\d+)?(?!\\w)");
    }

    /** The text with every secret removed and nothing else changed. */
    String scrub(String text) {
        BitSet hidden = new BitSet();
        for (Pattern spelling : spellings) {
            spelling.matcher(text).results().forEach(match -> hidden.set(match.start(), match.end()));
        }
        for (String piece : pieces) {
            for (int at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) {
                hidden.set(at, at + PIECE);
            }
        }
        StringBuilder kept = new StringBuilder(text.length());
        int from = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(from)) {
            kept.append(text, from, start).append(MARK);
            from = hidden.nextClearBit(start);
        }
        return kept.append(text, from, text.length()).toString();
    }

    /** Foreign text fit for a message: one short line without secrets, addresses or terminal controls. */
    String quote(String text) {
        String line = UNPRINTABLE.matcher(scrub(text)).replaceAll(" ").strip();
        line = address.matcher(line).replaceAll("[address]");
        return line.length() <= QUOTE_LIMIT ? line : line.substring(0, QUOTE_LIMIT) + "...";
    }

    private void add(String secret) {
        String spelling = secret.chars().mapToObj(Scrubber::spellings).collect(Collectors.joining());
        if (secret.length() < DISTINCTIVE / 2) {
            spelling = "(?<=Bearer )" + spelling;
        } else if (secret.length() < DISTINCTIVE) {
            spelling = "(?<!\\p{Alnum})" + spelling + "(?!\\p{Alnum})";
        }
        spellings.add(Pattern.compile(spelling, Pattern.CASE_INSENSITIVE));
        for (int at = 0; at + PIECE <= secret.length(); at++) {
            pieces.add(secret.substring(at, at + PIECE));
        }
    }

    /** One character as it is, or escaped for JSON, a URL or HTML. */
    private static String spellings(int c) {
        String escaped = c == '/' || c == '"' || c == '\\' ? "\\\\*" : "";
        return String.format("(?:%s\\x{%2$x}|\\\\u%2$04x|%%%2$02x|&#x%2$x;|&#%3$s;)", escaped, c, c);
    }
}
