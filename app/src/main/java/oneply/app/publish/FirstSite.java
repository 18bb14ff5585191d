package oneply.app.publish;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Compares a site of format 1 with what is derived today. Its screens were others, it had two rivals, and its bins were
 * all of equal width. What depends on those cannot be derived again and is listed as unchecked; all else must agree.
 */
final class FirstSite {
    static final int VERSION = 1;

    private static final Map<String, String> SCREENS = Map.of(
            "index.html", "e583d0c4b2ab22cff850262aa62dff4bbbc1e5e6192af3b4035b090a29c4a450",
            "licences.txt", "26681e4cc7cba81dcad97f3b15908f9d04670a9f8e5dab81000575f4f79c9ced",
            "viewer.css", "53526715d5e7f462e07cad450288944d68b7eb1894136fcbb9c897a42e48c0da",
            "viewer.js", "c7a8ef28f9431e24ddeacd8304f372683a4dc3d03f174d7553e54e902013fccd");
    private static final Pattern SUPERSEDED = Pattern.compile(String.join(
            "|",
            ".*/(verdict|cautions|headline)",
            "/product_version",
            "/reach",
            "/claims/\\d+/(p|adjusted_p|beyond_shortcuts|strongest_rival|lead|lead_by_lot)",
            "/abstention/(adjusted_p|significant)",
            "/probes/\\w+/sensitive"));
    private static final Pattern BINNED = Pattern.compile("ece|noise_floor|p|approximate|bin_count|bins");

    private final List<SiteVerification.Difference> unchecked = new ArrayList<>();

    /** The files with parts that differ from today's for one of those reasons. */
    List<SiteVerification.Difference> unchecked() {
        return List.copyOf(unchecked);
    }

    /** For a file whose hash is not that of today's. */
    Optional<String> difference(String path, String hash, Path published, Path derived) throws IOException {
        if (SCREENS.containsKey(path)) {
            return hash.equals(SCREENS.get(path)) ? Optional.empty() : Optional.of("it is not what oneply 0.1.0 wrote");
        } else if (path.endsWith(".md")) {
            unchecked.add(new SiteVerification.Difference(path, "its text, which is worded otherwise today"));
            return Optional.empty();
        } else if (path.endsWith(".csv")) {
            // Later columns come last.
            return FileDiff.difference(published, derived, (found, due) -> due.startsWith(found + ",") ? found : due);
        } else if (!path.matches(".*\\.jsonl?")) {
            return FileDiff.difference(published, derived);
        }
        Alignment alignment = new Alignment();
        Optional<String> difference = FileDiff.difference(published, derived, alignment::line);
        if (alignment.superseded) {
            unchecked.add(new SiteVerification.Difference(
                    path,
                    "its conclusions, which differ from today's"
                            + (path.endsWith("/summary.json") ? alignment.verdict : "")));
        }
        return difference;
    }

    /** Rewrites today's JSON with the published fields only, taking the superseded ones as published. */
    private static final class Alignment {
        boolean superseded;
        String verdict = "";

        String line(String found, String due) {
            try {
                JsonNode today = Folder.STRICT.readTree(due);
                verdict = today.has("verdict") ? ": " + today.path("verdict").asText() : verdict;
                return node("", Folder.STRICT.readTree(found), today).toString();
            } catch (JsonProcessingException e) {
                return due;
            }
        }

        private JsonNode node(String pointer, JsonNode found, JsonNode due) {
            if (found.isObject() && due instanceof ObjectNode today) {
                boolean rebinned = today.path("equal_count").asBoolean()
                        || today.at("/calibration/reliability/equal_count").asBoolean();
                ObjectNode aligned = today.objectNode();
                for (Map.Entry<String, JsonNode> field : found.properties()) {
                    String name = field.getKey();
                    JsonNode value = today.get(name);
                    if (value == null) {
                        continue;
                    }
                    String inner = pointer + "/" + name;
                    boolean taken = SUPERSEDED.matcher(inner).matches()
                            || (rebinned && BINNED.matcher(name).matches());
                    superseded |= taken && !value.equals(field.getValue());
                    aligned.set(name, taken ? field.getValue() : node(inner, field.getValue(), value));
                }
                return aligned;
            } else if (found.isArray() && due instanceof ArrayNode today) {
                ArrayNode aligned = today.arrayNode();
                for (int i = 0; i < today.size(); i++) {
                    aligned.add(node(pointer + "/" + i, found.path(i), today.get(i)));
                }
                return aligned;
            }
            return due;
        }
    }
}
