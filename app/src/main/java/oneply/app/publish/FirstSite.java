package oneply.app.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.DuplicateHeaderMode;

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

    private static final String CONCLUSIONS = "its conclusions, which differ from today's";
    private static final CSVFormat WITH_HEADER = CSVFormat.RFC4180
            .builder()
            .setHeader()
            .setDuplicateHeaderMode(DuplicateHeaderMode.DISALLOW)
            .get();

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
            return columns(path, published, derived);
        } else if (path.endsWith(".pgn")) {
            try (Stream<String> lines = Files.lines(derived)) {
                boolean resigned = lines.anyMatch(line -> line.matches("\\[Ending \"(White|Black) resigned\"]"));
                return FileDiff.difference(published, derived, (found, due) -> formerTag(due, resigned));
            }
        } else if (!path.matches(".*\\.jsonl?")) {
            return FileDiff.difference(published, derived);
        }
        Alignment alignment = new Alignment();
        Optional<String> difference = FileDiff.difference(published, derived, alignment::line);
        if (alignment.superseded) {
            unchecked.add(new SiteVerification.Difference(
                    path, CONCLUSIONS + (path.endsWith("/summary.json") ? alignment.verdict : "")));
        }
        return difference;
    }

    /** It called a paused game excluded, and a resignation a forfeit. */
    private static String formerTag(String today, boolean resigned) {
        String tag = today.replace("[Ending \"paused: ", "[Ending \"excluded: ");
        return resigned
                ? tag.replace("[Termination \"normal", "[Termination \"rules infraction")
                        .replace("[Ending \"", "[Ending \"forfeit: ")
                : tag;
    }

    /** The first figure of an exported run that today's does not bear out. Its words may have been an earlier oneply's. */
    static Optional<String> figures(JsonNode exported, JsonNode today) {
        return FileDiff.at("", exported, new Alignment().node("", exported, today));
    }

    /** Each published column must be today's of that name, but for a probe's conclusion. */
    private Optional<String> columns(String path, Path published, Path derived) throws IOException {
        try (CSVParser theirs = CSVParser.parse(published, UTF_8, WITH_HEADER);
                CSVParser ours = CSVParser.parse(derived, UTF_8, WITH_HEADER)) {
            Iterator<CSVRecord> today = ours.iterator();
            boolean superseded = false;
            for (CSVRecord row : theirs) {
                Map<String, String> found = row.toMap();
                Map<String, String> due = today.hasNext() ? today.next().toMap() : new HashMap<>();
                superseded |= !Objects.equals(found.remove("sensitive"), due.remove("sensitive"));
                if (!row.isConsistent() || due.isEmpty() || !due.entrySet().containsAll(found.entrySet())) {
                    return Optional.of(
                            "row " + row.getRecordNumber() + " is not what oneply derives from the raw events");
                }
            }
            if (superseded) {
                unchecked.add(new SiteVerification.Difference(path, CONCLUSIONS));
            }
            return today.hasNext() ? Optional.of("its last rows are missing") : Optional.empty();
        } catch (CSVException | UncheckedIOException | IllegalArgumentException e) {
            return Optional.of("it is not CSV with one header");
        }
    }

    /** Rewrites today's JSON with the published fields only, taking the superseded ones as published. */
    private static final class Alignment {
        boolean superseded;
        String verdict = "";

        String line(String found, String due) {
            try {
                JsonNode today = Folder.STRICT.readTree(due);
                verdict = today.has("verdict")
                        ? ". Today's verdict: " + today.path("verdict").asText()
                        : verdict;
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
