package oneply.app.publish;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;

/**
 * Compares a published file with the one derived again. JSON may differ only as two Java runtimes can: in the order
 * of a map or a set, and in the last digits of a logarithm.
 */
final class FileDiff {
    private static final double LAST_DIGITS = 1e-12;

    private FileDiff() {}

    /** The first difference between two files whose bytes differ. */
    static Optional<String> difference(Path published, Path derived) throws IOException {
        return difference(published, derived, (found, due) -> due);
    }

    /** {@code align} is given a published line and the derived one, and returns what the first should be. */
    static Optional<String> difference(Path published, Path derived, BinaryOperator<String> align) throws IOException {
        boolean json = published.getFileName().toString().matches(".*\\.jsonl?");
        try (BufferedReader theirs = Files.newBufferedReader(published);
                BufferedReader ours = Files.newBufferedReader(derived)) {
            boolean excused = false;
            for (long number = 1; ; number++) {
                String found = theirs.readLine();
                String due = ours.readLine();
                if (found != null && due != null && !found.equals(due)) {
                    due = align.apply(found, due);
                    excused = true;
                }
                if (found == null && due == null) {
                    return excused ? Optional.empty() : Optional.of("its line endings were changed");
                } else if (found == null || due == null || (!json && !found.equals(due))) {
                    return Optional.of("line " + number + " is not what oneply derives from the raw events");
                } else if (!found.equals(due)) {
                    Optional<String> difference = inJson(found, due);
                    if (difference.isPresent()) {
                        return Optional.of("line " + number + ": " + difference.get());
                    }
                }
            }
        } catch (CharacterCodingException e) {
            return Optional.of("it is not UTF-8 text");
        }
    }

    private static Optional<String> inJson(String found, String due) {
        try {
            JsonNode tree = Folder.STRICT.readTree(found);
            return at("", tree, Folder.STRICT.readTree(due))
                    .or(() -> found.replaceAll("[-+.\\dE]", "")
                                    .equals(tree.toString().replaceAll("[-+.\\dE]", ""))
                            ? Optional.empty()
                            : Optional.of("it was reformatted"));
        } catch (JsonProcessingException e) {
            return Optional.of("it is not JSON");
        }
    }

    static Optional<String> at(String pointer, JsonNode found, JsonNode due) {
        if (found.equals(due) || (pointer.endsWith("/traits") && sorted(found).equals(sorted(due)))) {
            return Optional.empty();
        }
        Optional<String> inside = Optional.empty();
        if (found.isObject() && due.isObject()) {
            Set<String> names = new TreeSet<>();
            found.fieldNames().forEachRemaining(names::add);
            due.fieldNames().forEachRemaining(names::add);
            for (String name : names) {
                inside = inside.or(() -> at(pointer + "/" + name, found.path(name), due.path(name)));
            }
            return inside;
        } else if (found.isArray() && due.isArray() && found.size() == due.size()) {
            for (int i = 0; i < due.size() && inside.isEmpty(); i++) {
                inside = at(pointer + "/" + i, found.get(i), due.get(i));
            }
            return inside;
        } else if (found.isDouble()
                && due.isDouble()
                && Math.abs(found.asDouble() - due.asDouble()) <= LAST_DIGITS * Math.abs(due.asDouble())) {
            return Optional.empty();
        }
        return Optional.of(pointer + " is " + brief(found) + ", but the raw events give " + brief(due));
    }

    private static List<String> sorted(JsonNode list) {
        return list.valueStream().map(JsonNode::toString).sorted().toList();
    }

    private static String brief(JsonNode value) {
        String text = value.isMissingNode() ? "nothing" : value.toString();
        return text.length() > 60 ? text.substring(0, 60) + "..." : text;
    }
}
