package oneply.app.kinds.bench;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import oneply.app.runs.Families;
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
        Set<List<String>> paired = pairings(runs).stream()
                .filter(pairing -> pairing.paired() > 0)
                .map(pairing -> List.of(pairing.first(), pairing.second()))
                .collect(Collectors.toSet());
        return Families.of(
                runs.stream().map(RunView::id).toList(), (first, second) -> paired.contains(List.of(first, second)));
    }

    private static List<Pairing> pairings(List<RunView<BenchSettings, BenchSummary>> runs) {
        try {
            return Comparisons.contest(runs).comparison().pairings();
        } catch (BadInputException nothingPairs) {
            return List.of();
        }
    }
}
