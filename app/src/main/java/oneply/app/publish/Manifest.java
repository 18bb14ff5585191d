package oneply.app.publish;

import java.util.List;
import java.util.Map;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a published folder holds.
 *
 * @param runs in the order in which they were named
 * @param files the SHA-256 of every other file, by its path
 */
record Manifest(String format, int formatVersion, String productVersion, List<Entry> runs, Map<String, String> files) {
    static final String FILE = "manifest.json";
    static final String FORMAT = "oneply-site";
    static final int VERSION = 2;

    String text() {
        return Json.MAPPER.valueToTree(this).toPrettyString().replace("\r", "") + "\n";
    }

    /**
     * A published run. The counts are the publisher's word, since they speak of runs that are not in the folder.
     *
     * @param attempt for a rating, which of the player's {@code attempts} in the publisher's laboratory it was
     */
    record Entry(
            String id, @Nullable Integer attempt, @Nullable Integer attempts) {
        String journal() {
            return "runs/" + id + "/run.jsonl";
        }
    }
}
