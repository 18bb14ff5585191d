package oneply.app.kinds.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.lab.bench.BenchSettings;
import oneply.lab.compare.Comparison;
import oneply.lab.compare.Contest;
import oneply.lab.compare.Pairing;
import oneply.lab.fault.BadInputException;
import oneply.lab.score.BenchSummary;

/**
 * The comparisons among published benchmarks. Runs that pair, even through a third, are compared all at once, so that
 * Holm counts them all.
 */
final class PairedRuns {
    private PairedRuns() {}

    static void publish(List<RunView<BenchSettings, BenchSummary>> runs, Site site) throws IOException {
        for (List<String> family : families(runs)) {
            String folder = site.comparison(family);
            Contest contest = Comparisons.contest(
                    runs.stream().filter(run -> family.contains(run.id())).toList());
            Comparison comparison = contest.comparison();
            site.data(folder + "comparison.json", comparison);
            for (int i = 0; i < comparison.pairings().size(); i++) {
                Pairing pairing = comparison.pairings().get(i);
                site.data(
                        folder + family.indexOf(pairing.first()) + "-" + family.indexOf(pairing.second()) + ".json",
                        contest.earlyDisagreements(i, site.caps().positions()));
            }
        }
    }

    private static List<List<String>> families(List<RunView<BenchSettings, BenchSummary>> runs) {
        List<String> benchmarks = runs.stream().map(RunView::id).toList();
        int[] family = IntStream.range(0, benchmarks.size()).toArray();
        for (Pairing pairing : pairings(runs)) {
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
        return members.values().stream().filter(ids -> ids.size() > 1).toList();
    }

    private static List<Pairing> pairings(List<RunView<BenchSettings, BenchSummary>> runs) {
        try {
            return Comparisons.contest(runs).comparison().pairings();
        } catch (BadInputException nothingPairs) {
            return List.of();
        }
    }
}
