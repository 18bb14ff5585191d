package oneply.inference.tokenizer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import oneply.inference.files.Config;

/** The {@code pre_tokenizer} section. */
final class Splitters {
    private static final Splitter WHOLE = (stretch, startsText) -> List.of(stretch);
    /** What a byte-level tokenizer splits by unless it brings a pattern of its own. */
    private static final String BYTE_LEVEL_WORDS =
            "'(?:[stmd]|re|ve|ll)| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";

    private static final char[] BYTE_ALPHABET = byteAlphabet();

    private Splitters() {}

    static Splitter read(Config section) {
        if (!section.present()) {
            return WHOLE;
        }
        Config type = section.get("type");
        return switch (type.text()) {
            case "Metaspace" -> metaspace(section);
            case "ByteLevel" -> byteLevel(section);
            case "Digits" -> isolating(compile(section.get("individual_digits").flag(false) ? "\\p{N}" : "\\p{N}+"));
            case "Split" -> {
                section.get("behavior").requireAbsentOr("Isolated");
                yield isolating(pattern(section.get("pattern")));
            }
            case "Sequence" ->
                section.get("pretokenizers").items().stream()
                        .map(Splitters::read)
                        .reduce(WHOLE, Splitter::then);
            default -> throw type.unsupported();
        };
    }

    static Pattern pattern(Config pattern) {
        Config literal = pattern.get("String");
        try {
            return compile(
                    literal.present()
                            ? Pattern.quote(literal.text())
                            : pattern.get("Regex").text());
        } catch (PatternSyntaxException e) {
            throw pattern.unsupported();
        }
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS);
    }

    /** Each match is a word, and so is the text between two matches. */
    private static Splitter isolating(Pattern pattern) {
        return (stretch, startsText) -> {
            List<String> words = new ArrayList<>();
            int done = 0;
            for (Matcher match = pattern.matcher(stretch); match.find(); done = match.end()) {
                words.add(stretch.substring(done, match.start()));
                words.add(match.group());
            }
            words.add(stretch.substring(done));
            words.removeIf(String::isEmpty);
            return words;
        };
    }

    /** Spaces become a mark that starts the next word. A stretch after an added token, such as a newline, gets one too. */
    private static Splitter metaspace(Config section) {
        String mark = section.get("replacement").text();
        section.get("prepend_scheme").requireAbsentOr("always", "first", "never");
        String scheme = section.get("add_prefix_space").flag(true)
                ? section.get("prepend_scheme").text("always")
                : "never";
        Splitter marking = (stretch, startsText) -> {
            String marked = stretch.replace(" ", mark);
            boolean prepend = scheme.equals("always") || (scheme.equals("first") && startsText);
            return List.of(prepend && !marked.startsWith(mark) ? mark + marked : marked);
        };
        return section.get("split").flag(true)
                ? marking.then(isolating(compile("(?=" + Pattern.quote(mark) + ")")))
                : marking;
    }

    private static Splitter byteLevel(Config section) {
        Splitter spaced = section.get("add_prefix_space").flag(true)
                ? (stretch, startsText) -> List.of(stretch.startsWith(" ") ? stretch : " " + stretch)
                : WHOLE;
        return spaced.then(section.get("use_regex").flag(true) ? isolating(compile(BYTE_LEVEL_WORDS)) : WHOLE)
                .then((word, startsText) -> List.of(spellBytes(word)));
    }

    private static String spellBytes(String word) {
        StringBuilder spelled = new StringBuilder();
        for (byte value : word.getBytes(StandardCharsets.UTF_8)) {
            spelled.append(BYTE_ALPHABET[value & 0xFF]);
        }
        return spelled.toString();
    }

    /** A byte that is visible in Latin-1 stands for itself, and the others take the characters from U+0100 in turn. */
    private static char[] byteAlphabet() {
        char[] alphabet = new char[256];
        char spare = 0x100;
        for (char value = 0; value < alphabet.length; value++) {
            boolean visible = (value > 0x20 && value < 0x7F) || (value > 0xA0 && value != 0xAD);
            alphabet[value] = visible ? value : spare++;
        }
        return alphabet;
    }
}
