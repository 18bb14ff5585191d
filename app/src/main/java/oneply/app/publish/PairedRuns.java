package oneply.app.publish;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.app.Laboratory;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contest;
import oneply.lab.compare.Pairing;
import oneply.lab.fault.BadInputException;
import oneply.store.Json;

/**
 * The comparisons among published benchmarks. Runs that pair, even through a third, are compared all at once, so that
 * Holm counts them all.
 *
 * @param positions among how many of a run's first positions the disagreements are listed
 */
record PairedRuns(Laboratory lab, int positions, ScreenData.Sink sink) {

    /** Returns the runs of each comparison. */
    List<List<String>> write(List<String> benchmarks) throws IOException {
        List<List<String>> families = families(benchmarks);
        for (int number = 0; number < families.size(); number++) {
            List<String> family = families.get(number);
            String folder = "comparisons/" + number + "/";
            Contest contest = lab.comparisons().contest(family);
            Comparison comparison = contest.comparison();
            put(folder + "comparison.json", comparison);
            for (int i = 0; i < comparison.pairings().size(); i++) {
                Pairing pairing = comparison.pairings().get(i);
                put(
                        folder + family.indexOf(pairing.first()) + "-" + family.indexOf(pairing.second()) + ".json",
                        contest.earlyDisagreements(i, positions));
            }
        }
        return families;
    }

    private List<List<String>> families(List<String> benchmarks) {
        int[] family = IntStream.range(0, benchmarks.size()).toArray();
        for (Pairing pairing : pairings(benchmarks)) {
            int kept = family[benchmarks.indexOf(pairing.first())];
            int joining = family[benchmarks.indexOf(pairing.second())];
            if (pairing.paired() > 0) {
                Arrays.setAll(family, i -> family[i] == joining ? kept : family[i]);
            }
        }
        Map<Integer, List<String>> members = new LinkedHashMap<>();
        for (int i = 0; i < family.length; i++) {
            members.computeIfAbsent(family[i], first -> new ArrayList<>()).add(benchmarks.get(i));
        }
        return members.values().stream().filter(runs -> runs.size() > 1).toList();
    }

    private List<Pairing> pairings(List<String> benchmarks) {
        try {
            return lab.comparisons().compare(benchmarks).pairings();
        } catch (BadInputException nothingPairs) {
            return List.of();
        }
    }

    private void put(String path, Object content) throws IOException {
        sink.put(path, Json.MAPPER.valueToTree(content));
    }
}
