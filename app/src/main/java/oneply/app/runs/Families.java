package oneply.app.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Sorts the runs of a site into those that are compared together. */
public final class Families {
    private Families() {}

    /** Runs that pair, even through a third, in their order. One that pairs with none is left out. */
    public static <T> List<List<T>> of(List<T> runs, BiPredicate<T, T> earlierPairsWithLater) {
        int[] family = IntStream.range(0, runs.size()).toArray();
        for (int first = 0; first < family.length; first++) {
            for (int second = first + 1; second < family.length; second++) {
                int kept = family[first];
                int joining = family[second];
                if (earlierPairsWithLater.test(runs.get(first), runs.get(second))) {
                    Arrays.setAll(family, i -> family[i] == joining ? kept : family[i]);
                }
            }
        }
        Map<Integer, List<T>> members = new LinkedHashMap<>();
        for (int i = 0; i < family.length; i++) {
            members.computeIfAbsent(family[i], first -> new ArrayList<>()).add(runs.get(i));
        }
        return members.values().stream().filter(its -> its.size() > 1).toList();
    }
}
