package oneply.inference.files;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.lab.fault.NotReadyException;

/** A place in a JSON file. Reading it as the wrong type is an error that names the file and the key. */
public final class Config {
    /** Python writes an infinite threshold as {@code Infinity}. */
    public static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    static final int MOST_BYTES = 1 << 24;
    /** Above any real dimension, and low enough that a small multiple of one stays an int. */
    private static final int LARGEST_SIZE = 1 << 24;

    private final Path file;
    private final String key;
    private final JsonNode node;

    private Config(Path file, String key, JsonNode node) {
        this.file = file;
        this.key = key;
        this.node = node;
    }

    public static Config read(Path file) {
        if (FileFaults.requireFile(file) > MOST_BYTES) {
            throw FileFaults.damaged(file, "is too large for a config");
        }
        try {
            return parse(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
    }

    static Config parse(Path file, byte[] json) throws IOException {
        return of(
                file,
                JSON.reader()
                        .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(json));
    }

    public static Config of(Path file, JsonNode root) {
        if (!root.isObject()) {
            throw FileFaults.damaged(file, "holds no JSON object");
        }
        return new Config(file, "", root);
    }

    public Path file() {
        return file;
    }

    /** A member, which may be absent, as may this object. */
    public Config get(String name) {
        requireObject();
        return new Config(file, key.isEmpty() ? name : key + "." + name, node.path(name));
    }

    public boolean present() {
        return !node.isMissingNode() && !node.isNull();
    }

    public boolean isText() {
        return node.isTextual();
    }

    public boolean isNumber() {
        return node.isNumber();
    }

    public Config or(Config other) {
        return present() ? this : other;
    }

    /** An object's names in the file's order; none if it is absent. */
    public List<String> names() {
        requireObject();
        return node.propertyStream().map(Map.Entry::getKey).toList();
    }

    /** A list's members; none if it is absent. */
    public List<Config> items() {
        if (present() && !node.isArray()) {
            throw mustBe("a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> new Config(file, key + "[" + i + "]", node.path(i)))
                .toList();
    }

    public List<Config> items(int count) {
        List<Config> items = items();
        if (items.size() != count) {
            throw mustBe("a list of " + count);
        }
        return items;
    }

    public long whole(long least, long most) {
        if (!node.isIntegralNumber() || !node.canConvertToLong() || node.asLong() < least || node.asLong() > most) {
            throw mustBe("a whole number from " + least + " to " + most);
        }
        return node.asLong();
    }

    /** A whole number from one. */
    public int size() {
        return (int) whole(1, LARGEST_SIZE);
    }

    public int size(int absent) {
        return present() ? size() : absent;
    }

    /** A whole number from zero. */
    public int count() {
        return (int) whole(0, LARGEST_SIZE);
    }

    public int count(int absent) {
        return present() ? count() : absent;
    }

    public double number() {
        if (!node.isNumber() || Double.isNaN(node.asDouble())) {
            throw mustBe("a number");
        }
        return node.asDouble();
    }

    public double number(double absent) {
        return present() ? number() : absent;
    }

    public double positive() {
        if (!node.isNumber() || !(node.asDouble() > 0) || Double.isInfinite(node.asDouble())) {
            throw mustBe("a positive number");
        }
        return node.asDouble();
    }

    public double positive(double absent) {
        return present() ? positive() : absent;
    }

    public String text() {
        if (!node.isTextual()) {
            throw mustBe("a string");
        }
        return node.asText();
    }

    public String text(String absent) {
        return present() ? text() : absent;
    }

    public boolean flag(boolean absent) {
        if (present() && !node.isBoolean()) {
            throw mustBe("true or false");
        }
        return node.asBoolean(absent);
    }

    /** Refuses a setting that would change the arithmetic in a way that is not implemented. */
    public void requireAbsentOr(String... supported) {
        if (present() && (node.isContainerNode() || !List.of(supported).contains(node.asText()))) {
            throw unsupported();
        }
    }

    public NotReadyException unsupported() {
        return FileFaults.unsupported(file, "sets '" + key + "' to " + shown());
    }

    public NotReadyException mustBe(String wanted) {
        String found = present() ? "has " + shown() + " for '" + key + "'" : "lacks '" + key + "'";
        return FileFaults.damaged(file, found + ", which must be " + wanted);
    }

    /** The value as compact JSON, the same whatever the file's spacing. */
    @Override
    public String toString() {
        return node.toString();
    }

    private String shown() {
        String json = toString();
        return json.length() > 60 ? json.substring(0, 60) + "..." : json;
    }

    private void requireObject() {
        if (present() && !node.isObject()) {
            throw mustBe("an object");
        }
    }
}
