package oneply.lab.decision;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import oneply.lab.hash.Sha256;

/**
 * A user's own wording, which takes the place of the standard one.
 *
 * @param version of the template language
 * @param name what reports call it
 * @param templates by the part of a request that each writes
 */
public record Prompt(int version, String name, Map<String, String> templates) {
    private static final int HASH_DIGITS = 8;

    public Prompt {
        templates = Collections.unmodifiableMap(new TreeMap<>(templates));
    }

    /** Tells apart two wordings, whatever their names. */
    public String hash() {
        StringBuilder text = new StringBuilder().append(version);
        templates.forEach(
                (part, template) -> text.append('\0').append(part).append('\0').append(template));
        return Sha256.of(text.toString().getBytes(UTF_8)).substring(0, HASH_DIGITS);
    }

    /** Such as "terse 5f0c21aa". */
    public String title() {
        return name + " " + hash();
    }
}
