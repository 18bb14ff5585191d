package oneply.store.sets;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set as it is listed. The fields from {@code sha256} on are null or empty where the manifest cannot be trusted.
 *
 * @param problem why the set cannot be run, if it cannot
 */
public record SetSummary(
        String name,
        Status status,
        @Nullable String problem,
        boolean shipped,
        @Nullable String sha256,
        @Nullable Integer horizon,
        @Nullable Integer positions,
        Map<String, Manifest.GroupSize> groups,
        @Nullable String source,
        @Nullable String licence,
        @Nullable Boolean generated,
        @Nullable String note) {
    public enum Status {
        READY,
        CHANGED,
        NEWER_FORMAT,
        UNREADABLE
    }

    static SetSummary of(Manifest manifest, boolean shipped, @Nullable String change) {
        Manifest.Origin origin = manifest.origin();
        return new SetSummary(
                manifest.name(),
                change == null ? Status.READY : Status.CHANGED,
                change,
                shipped,
                manifest.sha256(),
                manifest.horizon(),
                manifest.positions(),
                manifest.groups(),
                origin.source(),
                origin.licence(),
                origin.generated(),
                origin.note());
    }

    static SetSummary unusable(String name, boolean shipped, Status status, @Nullable String problem) {
        return new SetSummary(name, status, problem, shipped, null, null, null, Map.of(), null, null, null, null);
    }
}
