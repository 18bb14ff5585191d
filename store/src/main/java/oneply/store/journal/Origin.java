package oneply.store.journal;

import java.util.Set;
import java.util.TreeSet;

/**
 * Where a run's answers came from, as far as its settings do not say. Only this data folder knows: no export holds it.
 *
 * @param imported whether it was begun in another data folder
 * @param identities of the models that it has called from this one
 */
public record Origin(boolean imported, Set<String> identities) {
    static final Origin UNKNOWN = new Origin(false, Set.of());
    static final Origin IMPORTED = new Origin(true, Set.of());

    Origin with(Set<String> more) {
        Set<String> all = new TreeSet<>(identities);
        all.addAll(more);
        return new Origin(imported, all);
    }
}
