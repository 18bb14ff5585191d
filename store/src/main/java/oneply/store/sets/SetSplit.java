package oneply.store.sets;

import java.util.ArrayList;
import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.sets.PositionSet;
import oneply.lab.sets.Split;

/** Stores the parts of a set as sets of their own, with its credit. The positions of one game stay together. */
public final class SetSplit {
    private SetSplit() {}

    /** The parts are named {@code PREFIX-PART}. */
    public static List<SetSummary> write(
            SetStore store, PositionSet set, Split split, String prefix, boolean overwrite) {
        for (String part : split.percents().keySet()) {
            String name = prefix + "-" + part;
            SetStore.requireOwnName(name);
            if (name.equalsIgnoreCase(set.name())) {
                throw new BadInputException(
                        "the part " + name + " would replace the set that is being split. Choose another --name.");
            }
            store.requireWritable(name, overwrite);
        }
        List<SetSummary> stored = new ArrayList<>();
        split.deal(
                        set.positions(),
                        position -> position.group() + position.hard(),
                        position -> List.of(PositionSet.gameOf(position.id())))
                .forEach((part, positions) -> {
                    String note = set.note() + " It is the part " + part + " ("
                            + split.percents().get(part) + "%) of " + set.name() + ", split with seed " + split.seed()
                            + ".";
                    try (SetWriter writer = store.create(prefix + "-" + part, set.horizon(), overwrite)) {
                        positions.forEach(writer::add);
                        Manifest written = writer.commit(
                                new Manifest.Origin(set.source(), set.licence(), set.generated(), note.strip()));
                        stored.add(store.find(written.name()).summary());
                    }
                });
        return stored;
    }
}
