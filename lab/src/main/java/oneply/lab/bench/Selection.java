package oneply.lab.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.Position;

/**
 * The positions of a run, in the order in which they are asked. The groups take turns and each is shuffled by the seed,
 * so that any prefix, whether a {@code --limit} or a run cut short, is an even random sample.
 */
record Selection(List<Entry> entries, int leftOut, int repeated) {

    /** A position with the set that it came from, and its place in the shuffle. */
    record Entry(String set, LabelledPosition position, long lot) {}

    static Selection of(List<PositionSet> sets, BenchDesign design) {
        Map<String, List<Entry>> groups = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        long seed = Seeds.derive(design.seed(), "sample");
        int leftOut = 0;
        int repeated = 0;
        for (PositionSet set : sets) {
            for (LabelledPosition labelled : set.positions()) {
                Position position = labelled.position();
                String key = position.key();
                if (!seen.add(key)) {
                    repeated++;
                } else if (position.legalMoveCount()
                        <= Math.max(1, labelled.keys().size())) {
                    leftOut++;
                } else {
                    groups.computeIfAbsent(labelled.group(), group -> new ArrayList<>())
                            .add(new Entry(set.name(), labelled, Seeds.derive(seed, key)));
                }
            }
        }
        groups.values().forEach(group -> group.sort(Comparator.comparingLong(Entry::lot)));

        int available = groups.values().stream().mapToInt(List::size).sum();
        int wanted = design.limit() == null ? available : Math.min(design.limit(), available);
        List<Entry> entries = new ArrayList<>(wanted);
        for (int round = 0; entries.size() < wanted; round++) {
            for (List<Entry> group : groups.values()) {
                if (round < group.size() && entries.size() < wanted) {
                    entries.add(group.get(round));
                }
            }
        }
        return new Selection(entries, leftOut, repeated);
    }
}
