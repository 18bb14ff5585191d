package oneply.store.sets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.SortedMap;
import oneply.lab.fault.NotReadyException;
import oneply.lab.hash.Sha256;
import oneply.store.Json;

/**
 * What a set holds and where it came from. On disk it also carries the format's version and a checksum of its own, so
 * that an edit to the manifest shows as surely as an edit to the positions.
 *
 * @param sha256 the hash of the file of positions
 */
public record Manifest(
        String name, String sha256, int horizon, Origin origin, int positions, SortedMap<String, GroupSize> groups) {
    static final int FORMAT_VERSION = 1;
    static final String SUFFIX = ".json";
    private static final String VERSION_FIELD = "format_version";
    private static final String CHECKSUM_FIELD = "manifest_checksum";

    /**
     * Where the positions came from.
     *
     * @param note what a reader of results on this set should know about how it was chosen
     */
    public record Origin(String source, String licence, boolean generated, String note) {}

    public record GroupSize(int n, int hard) {
        static GroupSize of(boolean hard) {
            return new GroupSize(1, hard ? 1 : 0);
        }

        GroupSize plus(GroupSize other) {
            return new GroupSize(n + other.n, hard + other.hard);
        }
    }

    /** The hash is part of the name, so renaming one manifest switches a set from its old content to its new. */
    String positionsFile() {
        return name + "." + sha256.substring(0, 12) + ".jsonl";
    }

    byte[] toBytes() throws IOException {
        ObjectNode tree = Json.MAPPER.createObjectNode().put(VERSION_FIELD, FORMAT_VERSION);
        tree.setAll(Json.MAPPER.<ObjectNode>valueToTree(this));
        tree.put(CHECKSUM_FIELD, checksum(tree));
        return (tree.toPrettyString().replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Empty if the bytes are not what was written for a set of this name.
     *
     * @throws NotReadyException if they are in a newer format
     */
    static Optional<Manifest> parse(byte[] bytes, String name) {
        try {
            if (!(Json.MAPPER.readTree(bytes) instanceof ObjectNode tree)) {
                return Optional.empty();
            }
            int version = tree.path(VERSION_FIELD).asInt();
            if (version > FORMAT_VERSION) {
                throw new NotReadyException("set " + name + " is in format " + version + ", from a newer oneply; this"
                        + " one reads format " + FORMAT_VERSION + ". It was left untouched. Upgrade oneply to use it.");
            }
            JsonNode recorded = tree.remove(CHECKSUM_FIELD);
            if (recorded == null || !recorded.asText().equals(checksum(tree))) {
                return Optional.empty();
            }
            tree.remove(VERSION_FIELD);
            return Optional.of(Json.MAPPER.treeToValue(tree, Manifest.class))
                    .filter(manifest -> name.equals(manifest.name()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String checksum(ObjectNode tree) {
        return Sha256.of(tree.toString().getBytes(StandardCharsets.UTF_8));
    }
}
