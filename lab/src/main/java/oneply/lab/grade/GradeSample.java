package oneply.lab.grade;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;
import oneply.rules.Position;

/** The positions of a run, shuffled by the seed: any prefix, whether a limit or a run cut short, is a random sample. */
public record GradeSample(List<Entry> entries, int forced, int repeated) {
    /** A position with the set that it came from. */
    public record Entry(String set, String id, String fen) {}

    public static GradeSample of(List<PositionSet> sets, GradeDesign design) {
        long seed = Seeds.derive(design.seed(), "sample");
        Map<Long, Entry> byLot = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        int forced = 0;
        int repeated = 0;
        for (PositionSet set : sets) {
            for (LabelledPosition labelled : set.positions()) {
                Position position = labelled.position();
                if (!seen.add(position.key())) {
                    repeated++;
                } else if (position.legalMoveCount() < 2) {
                    forced++;
                } else {
                    byLot.put(
                            Seeds.derive(seed, position.key()),
                            new Entry(set.name(), labelled.id(), Fen.write(position)));
                }
            }
        }
        int limit = Objects.requireNonNullElse(design.limit(), byLot.size());
        return new GradeSample(byLot.values().stream().limit(limit).toList(), forced, repeated);
    }
}
