package oneply.engines.uci;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An option as an engine advertises it. */
record UciOption(String name, String type, String initial, long min, long max, List<String> choices) {
    private static final Pattern LINE = Pattern.compile("option name (.+?) type (\\w+)(.*)");
    private static final Pattern DEFAULT = Pattern.compile(" default (.*?)(?= min | max | var |$)");
    private static final Pattern MIN = Pattern.compile(" min (-?\\d{1,18})\\b");
    private static final Pattern MAX = Pattern.compile(" max (-?\\d{1,18})\\b");

    static Optional<UciOption> parse(String line) {
        Matcher option = LINE.matcher(line.replaceAll("\\s+", " "));
        if (!option.matches()) {
            return Optional.empty();
        }
        String rest = option.group(3);
        return Optional.of(new UciOption(
                option.group(1),
                option.group(2),
                find(DEFAULT, rest).orElse(""),
                find(MIN, rest).map(Long::parseLong).orElse(Long.MIN_VALUE),
                find(MAX, rest).map(Long::parseLong).orElse(Long.MAX_VALUE),
                Arrays.stream(rest.split(" var ", -1))
                        .skip(1)
                        .map(choice -> choice.replaceFirst(" default .*", ""))
                        .toList()));
    }

    /** What the option takes instead, or null if it takes this value. */
    @Nullable
    String objection(String value) {
        return switch (type) {
            case "spin" ->
                value.matches("-?\\d{1,18}") && Long.parseLong(value) >= min && Long.parseLong(value) <= max
                        ? null
                        : "a whole number from " + min + " to " + max;
            case "check" -> value.equals("true") || value.equals("false") ? null : "true or false";
            case "combo" ->
                choices.stream().anyMatch(value::equalsIgnoreCase) ? null : "one of " + String.join(", ", choices);
            case "button" -> "no value";
            default -> value.chars().anyMatch(Character::isISOControl) ? "one line of text" : null;
        };
    }

    private static Optional<String> find(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
    }
}
