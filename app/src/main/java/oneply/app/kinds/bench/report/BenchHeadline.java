package oneply.app.kinds.bench.report;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.Numbers;
import oneply.app.runs.Headline;
import oneply.lab.bench.BenchSettings;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.Counts;
import oneply.lab.score.GroupScore;

/** A benchmark in one line. */
public final class BenchHeadline {
    private BenchHeadline() {}

    public static Headline of(BenchSettings settings, BenchSummary summary) {
        Counts counts = summary.counts();
        return new Headline(text(summary), caveats(settings, counts.fittedOn()), counts.scored(), counts.planned());
    }

    public static List<String> caveats(BenchSettings settings, int fittedOn) {
        return Stream.of(
                        settings.declaration().caveat(),
                        fittedOn == 0 ? null : "It was fitted on " + Numbers.count(fittedOn) + " of these positions.")
                .filter(Objects::nonNull)
                .toList();
    }

    private static String text(BenchSummary bench) {
        String groups = bench.groups().entrySet().stream()
                .filter(group -> group.getValue().accuracy() != null)
                .map(group -> group.getKey() + " " + accuracy(group.getValue()))
                .collect(Collectors.joining("; "));
        return groups.isEmpty() ? "no mate position scored" : groups;
    }

    /** Beside the strongest rival. Two of them find every mate in one by their definition, and count from mate in two on. */
    private static String accuracy(GroupScore group) {
        String shortcut = "check-spotter " + Numbers.percent(group.checkSpotter());
        if (!Objects.equals(group.mateIn(), 1)) {
            double spotter = Objects.requireNonNull(group.checkSpotter());
            double fewest = Objects.requireNonNull(group.fewestReplies());
            double instinct = Objects.requireNonNull(group.instinct());
            if (instinct >= Math.max(spotter, fewest)) {
                shortcut = "instinct " + Numbers.percent(instinct);
            } else if (fewest > spotter) {
                shortcut = "fewest replies " + Numbers.percent(fewest);
            }
        }
        return Numbers.share(group.accuracy(), group.accuracyLow(), group.accuracyHigh()) + " of "
                + Numbers.count(group.n()) + ", " + shortcut;
    }
}
