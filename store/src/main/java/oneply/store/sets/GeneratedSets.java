package oneply.store.sets;

import java.util.List;
import java.util.Map;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.SelfPlaySets;
import org.jspecify.annotations.Nullable;

/** Stores one self-play set for each group. With the default seed and size they are the shipped sets, byte for byte. */
public final class GeneratedSets {
    private static final String NOTE = "Generated, not from human games. The four groups are matched in colour, phase,"
            + " material, checks and room for the king, and no game gives two positions. A third of the mates are"
            + " hard, which is more than in real puzzles.";

    private GeneratedSets() {}

    /**
     * Generates and stores the sets.
     *
     * @param prefix the names are {@code PREFIX-mate1} and so on; null derives one from the seed and the size
     */
    public static List<SetSummary> write(
            SetStore store, long seed, int size, @Nullable String prefix, boolean overwrite, Progress progress) {
        boolean asShipped = seed == SelfPlaySets.DEFAULT_SEED && size == SelfPlaySets.DEFAULT_SIZE;
        String derived = SetStore.SHIPPED_PREFIX + (asShipped ? "" : "-" + seed + "x" + size);
        String stem = (prefix == null ? derived : prefix) + "-";
        for (String group : SelfPlaySets.GROUPS) {
            store.requireWritable(stem + group, overwrite);
            if (!asShipped) {
                SetStore.requireOwnName(stem + group);
            }
        }
        Map<String, List<LabelledPosition>> groups = SelfPlaySets.generate(seed, size, progress);
        Manifest.Origin origin = new Manifest.Origin("weak self-play by oneply, seed " + seed, "CC0-1.0", true, NOTE);
        for (String group : SelfPlaySets.GROUPS) {
            try (SetWriter writer = store.create(stem + group, SelfPlaySets.HORIZON, overwrite)) {
                groups.getOrDefault(group, List.of()).forEach(writer::add);
                writer.commit(origin);
            }
        }
        return SelfPlaySets.GROUPS.stream()
                .map(group -> store.find(stem + group).summary())
                .toList();
    }
}
