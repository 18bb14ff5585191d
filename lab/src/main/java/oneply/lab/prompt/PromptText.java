package oneply.lab.prompt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads and checks the text of a prompt file: a version, then a template under each heading such as {@code [state]}. */
public final class PromptText {
    public static final int VERSION = 1;
    public static final int MAX_CHARACTERS = 20_000;

    private static final int LONGEST_NAME = 40;
    private static final Pattern VERSION_LINE = Pattern.compile("(?i)version\\s*[:=]?\\s*(\\d{1,9})");
    private static final Pattern HEADING = Pattern.compile("\\[\\s*([\\w -]+?)\\s*]");
    private static final Pattern LEADING_BLANK_LINES = Pattern.compile("\\A(\\h*\\n)+");

    private final String file;
    private final Map<PromptPart, Section> sections = new LinkedHashMap<>();
    private @Nullable PromptPart part;
    private boolean versioned;

    private record Section(int line, StringBuilder text) {}

    private PromptText(String file) {
        this.file = file;
    }

    /**
     * The prompt is named for the file, without its folders and its ending.
     *
     * @throws BadInputException naming the first bad line
     */
    public static Prompt read(String file, List<String> lines) {
        PromptText reader = new PromptText(file);
        for (int i = 0; i < lines.size(); i++) {
            reader.add(i + 1, lines.get(i).stripTrailing());
        }
        return reader.prompt();
    }

    /** What keeps a stored prompt from being used. It may come from anywhere. */
    public static Optional<String> fault(Prompt prompt) {
        if (prompt.version() != VERSION) {
            return Optional.of(unknownVersion(prompt.version()));
        }
        return prompt.templates().entrySet().stream()
                .flatMap(template -> PromptPart.named(template.getKey())
                        .map(part -> part.faultIn(template.getValue()).or(() -> part.lack(template.getValue())))
                        .orElseGet(() -> Optional.of(unknownPart(template.getKey())))
                        .stream())
                .findFirst();
    }

    private void add(int number, String line) {
        Matcher heading = HEADING.matcher(line.strip());
        if (line.indexOf('\ufffd') >= 0 || line.indexOf('\0') >= 0) {
            throw bad(number, "a character is not UTF-8. Save the file as UTF-8");
        } else if (versioned && heading.matches()) {
            begin(number, heading.group(1).toLowerCase(Locale.ROOT).replaceAll(" +", " "));
        } else if (part != null) {
            extend(part, number, line);
        } else if (!line.isBlank() && !line.strip().startsWith("#")) {
            readVersion(number, line.strip());
        }
    }

    private void readVersion(int number, String line) {
        Matcher version = VERSION_LINE.matcher(line);
        if (versioned) {
            throw bad(number, "this text is in no part. Put a line such as [state] or [move] above it");
        } else if (!version.matches()) {
            throw bad(
                    number,
                    "a prompt file begins with the line \"version: " + VERSION + "\". Then come its parts, each under"
                            + " a line such as [state] or [move]; see docs/own-work.md");
        } else if (Integer.parseInt(version.group(1)) != VERSION) {
            throw bad(number, unknownVersion(Integer.parseInt(version.group(1))));
        }
        versioned = true;
    }

    private void begin(int number, String name) {
        part = PromptPart.named(name).orElseThrow(() -> bad(number, unknownPart(name)));
        Section earlier = sections.putIfAbsent(part, new Section(number, new StringBuilder()));
        if (earlier != null) {
            throw bad(number, "[" + name + "] is on line " + earlier.line() + " too. Keep one");
        }
    }

    private void extend(PromptPart open, int number, String line) {
        // Or a heading with its text on the same line would be sent as text of the part above.
        Matcher heading = HEADING.matcher(line.strip());
        if (heading.lookingAt()
                && PromptPart.named(heading.group(1).toLowerCase(Locale.ROOT)).isPresent()) {
            throw bad(number, "give " + heading.group() + " a line of its own");
        }
        open.faultIn(line).ifPresent(fault -> {
            throw bad(number, fault);
        });
        requireNonNull(sections.get(open)).text().append(line).append('\n');
    }

    private Prompt prompt() {
        if (sections.isEmpty()) {
            throw new BadInputException(file + " has no part. Write \"version: " + VERSION
                    + "\", then a line such as [state] or [move] with its text beneath; see docs/own-work.md.");
        }
        Map<String, String> templates = new LinkedHashMap<>();
        sections.forEach((each, section) -> {
            String template =
                    LEADING_BLANK_LINES.matcher(section.text()).replaceFirst("").stripTrailing();
            each.lack(template).ifPresent(fault -> {
                throw bad(section.line(), fault);
            });
            templates.put(each.name(), template);
        });
        String name = file.replaceFirst("(?s).*[/\\\\]", "")
                .replaceFirst("(?<=.)\\.\\w+$", "")
                .replaceAll("[^\\p{L}\\p{N}._-]", "-");
        return new Prompt(
                VERSION,
                name.substring(
                        0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length())))),
                templates);
    }

    private static String unknownVersion(int version) {
        return "it is of version " + version + ", and this oneply reads prompts of version " + VERSION;
    }

    private static String unknownPart(String name) {
        return "there is no part [" + name + "]. The parts are "
                + PromptPart.ALL.stream().map(each -> "[" + each.name() + "]").collect(joining(" "));
    }

    private BadInputException bad(int line, String fault) {
        return new BadInputException(file + ", line " + line + ": " + fault + ".");
    }
}
