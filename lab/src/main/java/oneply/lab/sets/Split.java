package oneply.lab.sets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Seeds;

/**
 * Deals rows into disjoint parts by a seed. Rows that belong together go to one part, and each part gets its share of
 * each group as nearly as that allows.
 *
 * @param percents of the rows, by the name of the part
 */
public record Split(Map<String, Integer> percents, long seed) {
    private static final Pattern PART = Pattern.compile("([A-Za-z0-9_]{1,20})=([1-9]\\d?)%?");

    /** Reads parts such as {@code train=80,test=20}. */
    public static Split of(String parts, long seed) {
        Map<String, Integer> percents = new LinkedHashMap<>();
        for (String text : parts.split(",", -1)) {
            Matcher part = PART.matcher(text.strip());
            if (!part.matches()
                    || percents.putIfAbsent(part.group(1).toLowerCase(Locale.ROOT), Integer.valueOf(part.group(2)))
                            != null) {
                throw BadInputException.inSetting(
                        "parts", "must name each part once with its whole percentage, such as train=80,test=20");
            }
        }
        int total = percents.values().stream().mapToInt(Integer::intValue).sum();
        if (total != 100) {
            throw BadInputException.inSetting("parts", "must add up to 100, not " + total);
        }
        return new Split(Collections.unmodifiableMap(percents), seed);
    }

    /**
     * Each part keeps the order of the rows. Refuses if one would be empty.
     *
     * @param bonds rows that share any of these stay together; the first also decides a row's lot
     */
    public <T> Map<String, List<T>> deal(List<T> rows, Function<T, String> group, Function<T, List<String>> bonds) {
        List<List<Integer>> bundles = bundles(rows.stream().map(bonds).toList());
        bundles.sort(Comparator.<List<Integer>, String>comparing(bundle -> group.apply(rows.get(bundle.get(0))))
                .thenComparingLong(bundle ->
                        Seeds.derive(seed, bonds.apply(rows.get(bundle.get(0))).get(0))));
        Map<String, List<Integer>> dealt = new LinkedHashMap<>();
        percents.keySet().forEach(name -> dealt.put(name, new ArrayList<>()));
        long total = 0;
        for (List<Integer> bundle : bundles) {
            total += bundle.size();
            long soFar = total;
            Collections.max(
                            dealt.entrySet(),
                            Comparator.comparingLong(part -> soFar * requireNonNull(percents.get(part.getKey()))
                                    - 100L * part.getValue().size()))
                    .getValue()
                    .addAll(bundle);
        }
        Map<String, List<T>> parts = new LinkedHashMap<>();
        dealt.forEach((name, indexes) -> {
            if (indexes.isEmpty()) {
                throw new BadInputException(
                        "the part " + name
                                + " would be empty: there are too few rows, or too many that must stay together. Give it more with --parts.");
            }
            parts.put(name, indexes.stream().sorted().map(rows::get).toList());
        });
        return parts;
    }

    /** The indexes of the rows that are bound to one another, even through a third. */
    private static List<List<Integer>> bundles(List<List<String>> bonds) {
        int[] parent = IntStream.range(0, bonds.size()).toArray();
        Map<String, Integer> firstWith = new HashMap<>();
        for (int row = 0; row < parent.length; row++) {
            for (String bond : bonds.get(row)) {
                Integer earlier = firstWith.putIfAbsent(bond, row);
                if (earlier != null) {
                    parent[root(parent, row)] = root(parent, earlier);
                }
            }
        }
        return new ArrayList<>(IntStream.range(0, parent.length)
                .boxed()
                .collect(Collectors.groupingBy(row -> root(parent, row), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private static int root(int[] parent, int row) {
        int root = row;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
