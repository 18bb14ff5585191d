package oneply.models.hosted;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** A server that loads a file, as llama.cpp does, may give the file's path as the name of its model. */
public final class ModelNames {
    private static final Pattern PATH =
            Pattern.compile("(?is)([/\\\\~]|\\.\\.?[/\\\\]|[a-z]:[/\\\\]).*|.*[/\\\\].*\\.gguf");

    private ModelNames() {}

    /** A name fit to publish. The folder becomes a checksum, so that two files of one name remain two versions. */
    public static String withoutPath(String name) {
        if (!PATH.matcher(name).matches()) {
            return name;
        }
        String file = name.replaceAll("[/\\\\]+$", "");
        file = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        return file + "@" + HexFormat.of().toHexDigits(name.hashCode());
    }

    /** Replaces the path, if {@code name} is one, wherever a JSON text holds it. */
    static String withoutPathIn(String json, String name) {
        String shown = withoutPath(name);
        if (shown.equals(name)) {
            return json;
        }
        // Rewritten first, so that the path is spelt in the one way that is looked for.
        String plain = Json.read(json).map(Object::toString).orElse(json);
        return plain.replace(escaped(name), escaped(shown));
    }

    private static String escaped(String text) {
        String quoted = Json.tree(text).toString();
        return quoted.substring(1, quoted.length() - 1);
    }
}
