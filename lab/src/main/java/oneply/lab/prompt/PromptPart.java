package oneply.lab.prompt;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.lab.statement.Skill;

/**
 * A part of a request that a prompt may write.
 *
 * @param fields all that its template may name
 * @param enough a template asks the standard question only if it names every field of one of these
 */
record PromptPart(String name, List<String> fields, List<List<String>> enough) {
    static final String STATE = "state";
    static final String OPTION = "option";
    static final String SKILL = "skill";

    /** Braces around anything but a word are text, so that a template can be JSON. */
    static final Pattern FIELD = Pattern.compile("\\{(\\w+)}");

    private static final Pattern NEARLY_A_FIELD = Pattern.compile("\\{\\{ *\\w+ *}}|\\{(?!\\w+}) *[A-Za-z][\\w -]*}");
    private static final Pattern MARK = Pattern.compile("[+#\\uFF0B\\uFF03]");
    private static final Pattern MATE = Pattern.compile("(?i)\\b(check)?mat(e|es|ed|ing)(?!\\p{L})");
    private static final List<List<String>> ANYTHING = List.of(List.of());

    static final List<PromptPart> ALL = Stream.concat(
                    Stream.of(
                            new PromptPart(
                                    STATE,
                                    List.of(
                                            "position",
                                            "fen",
                                            "diagram",
                                            "pieces",
                                            "side",
                                            "in_check",
                                            "castling",
                                            "en_passant",
                                            "material"),
                                    List.of(
                                            List.of("position"),
                                            List.of("fen"),
                                            List.of("diagram", "side", "castling", "en_passant"),
                                            List.of("pieces", "side", "castling", "en_passant"))),
                            new PromptPart(Questions.MOVE, List.of("side"), ANYTHING),
                            new PromptPart(OPTION, List.of("piece", "from", "to", "uci"), ANYTHING),
                            new PromptPart(Questions.MATE1.name(), List.of("side"), ANYTHING),
                            new PromptPart(Questions.DEPTH.name(), List.of("side"), ANYTHING),
                            new PromptPart(SKILL, List.of("statement", "side"), List.of(List.of("statement")))),
                    Arrays.stream(Skill.values()).map(PromptPart::of))
            .toList();

    static Optional<PromptPart> named(String name) {
        return ALL.stream().filter(part -> part.name.equals(name)).findFirst();
    }

    /** What is wrong with one line of this part's template, with the remedy. */
    Optional<String> faultIn(String line) {
        Matcher mark = MARK.matcher(line);
        Matcher nearly = NEARLY_A_FIELD.matcher(line);
        Matcher mate = MATE.matcher(line);
        Optional<String> unknown =
                fieldsIn(line).stream().filter(field -> !fields.contains(field)).findFirst();
        if (mark.find()) {
            return Optional.of(
                    "it holds \"" + mark.group() + "\", which a model can take for the mark of a check or a mate."
                            + " Take it out. A comment belongs above the first [part]");
        } else if (nearly.find()) {
            return Optional.of(nearly.group() + " is no field. [" + name + "] may use " + braced(fields));
        } else if (unknown.isPresent()) {
            return Optional.of("[" + name + "] has no field {" + unknown.get() + "}. It may use " + braced(fields));
        } else if (List.of(STATE, Questions.MOVE, OPTION).contains(name) && mate.find()) {
            return Optional.of("\"" + mate.group() + "\" changes the question. The move question never names mate,"
                    + " since that tells the model what to look for. Ask for the strongest move");
        }
        return Optional.empty();
    }

    /** What the whole template leaves out. */
    Optional<String> lack(String template) {
        if (template.isBlank()) {
            return Optional.of("[" + name + "] is empty. Write its text, or take it out to keep the standard one");
        }
        return enough.stream().anyMatch(fieldsIn(template)::containsAll)
                ? Optional.empty()
                : Optional.of("[" + name + "] changes the question: it does not hold the whole "
                        + (name.equals(STATE) ? "position" : "statement") + ". Use "
                        + enough.stream().map(PromptPart::braced).collect(joining("; or ")));
    }

    private static PromptPart of(Skill skill) {
        List<String> named = switch (skill) {
            case PIECE -> List.of("piece", "square");
            case ATTACK -> List.of("piece", "square", "target", "target_square");
            default -> List.of("piece", "from", "to");
        };
        return new PromptPart(
                SKILL + " " + skill.label(),
                Stream.concat(named.stream(), Stream.of("statement", "side")).toList(),
                List.of(List.of("statement"), named));
    }

    private static List<String> fieldsIn(String text) {
        return FIELD.matcher(text).results().map(field -> field.group(1)).toList();
    }

    private static String braced(List<String> fields) {
        return fields.stream().map(field -> "{" + field + "}").collect(joining(" "));
    }
}
