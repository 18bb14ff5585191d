package oneply.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import oneply.rules.testing.Prerequisites;

/**
 * The names that a user's program can rely on, by the place where each stands. The release's are in
 * {@code src/test/released}, a place to a line. Today's are left in {@code target/promises}, for the next release to copy.
 */
public final class Promises {
    private static final String SEPARATOR = " : ";

    private final Map<String, Set<String>> names = new TreeMap<>();

    public void add(String place, String name) {
        names.computeIfAbsent(place, unused -> new TreeSet<>()).add(name);
    }

    /** Every field at any depth. */
    public void addFields(String place, JsonNode value) {
        if (value.isArray()) {
            value.forEach(element -> addFields(place + "[]", element));
        }
        value.properties().forEach(field -> {
            add(place, field.getKey());
            addFields(place + " ." + field.getKey(), field.getValue());
        });
    }

    public void assertKept(String fileName) throws IOException {
        Path app = Prerequisites.checkout().resolve("app");
        Files.write(
                Files.createDirectories(app.resolve("target/promises")).resolve(fileName),
                names.entrySet().stream()
                        .map(place -> place.getKey() + SEPARATOR + String.join(" ", place.getValue()))
                        .toList());
        List<String> released =
                Files.readAllLines(app.resolve("src/test/released").resolve(fileName));
        List<String> gone = new ArrayList<>();
        for (String line : released) {
            String[] parts = line.split(SEPARATOR, 2);
            for (String name : parts[1].split(" ", -1)) {
                if (!names.getOrDefault(parts[0], Set.of()).contains(name)) {
                    gone.add(parts[0] + SEPARATOR + name);
                }
            }
        }
        assertThat(released).isNotEmpty();
        assertThat(gone).as("released, and now gone").isEmpty();
    }
}
