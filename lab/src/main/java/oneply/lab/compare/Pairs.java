package oneply.lab.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import oneply.lab.sets.LabelledPosition;

/**
 * The mate positions that two runs both answered on the same options, in the first run's order.
 *
 * @param otherSheet positions that both answered, but on different options
 */
record Pairs(Script first, Script second, List<Pair> all, int otherSheet) {
    static final String ALL = "all";

    record Pair(Script.Line first, Script.Line second) {
        boolean disagree() {
            return first.correct() != second.correct();
        }

        double wrongConfidence() {
            return first.correct() ? second.confidence() : first.confidence();
        }
    }

    static Pairs of(Script first, Script second) {
        List<Pair> pairs = new ArrayList<>();
        int otherSheet = 0;
        for (Map.Entry<String, Script.Line> entry : first.lines().entrySet()) {
            Script.Line other = second.lines().get(entry.getKey());
            if (other != null && other.options() == entry.getValue().options()) {
                pairs.add(new Pair(entry.getValue(), other));
            } else if (other != null) {
                otherSheet++;
            }
        }
        pairs.sort(Comparator.comparingLong(pair -> pair.first().unit()));
        return new Pairs(first, second, pairs, otherSheet);
    }

    /** Each group, its hard positions unless they are none or the whole of it, and all groups if there are several. */
    Map<String, List<Pair>> byGroup() {
        Map<Integer, List<Pair>> depths = all.stream()
                .collect(Collectors.groupingBy(pair -> pair.first().mateIn(), TreeMap::new, Collectors.toList()));
        Map<String, List<Pair>> groups = new LinkedHashMap<>();
        depths.forEach((mateIn, group) -> {
            groups.put(LabelledPosition.groupOf(mateIn), group);
            List<Pair> hard = group.stream().filter(pair -> pair.first().hard()).toList();
            if (!hard.isEmpty() && hard.size() < group.size()) {
                groups.put(LabelledPosition.groupOf(mateIn) + "-hard", hard);
            }
        });
        if (depths.size() > 1) {
            groups.put(ALL, all);
        }
        return groups;
    }

    int onlyIn(Script script) {
        return script.lines().size() - all.size() - otherSheet;
    }

    int reordered() {
        return (int) all.stream()
                .filter(pair -> pair.first().order() != pair.second().order())
                .count();
    }
}
