package oneply.lab.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.decision.LabelTally;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Rate;

/**
 * Scores a benchmark as its trials stream past, keeping a few numbers from each. The summary is the same to the last bit
 * whatever their order, and may be asked for at any time. Not safe for several threads.
 */
public final class Scorecard {
    private static final int MISTAKES = 10;

    private final BenchSettings settings;
    private final List<Mark> marks = new ArrayList<>();
    private final Map<String, String> names = new HashMap<>();
    private final LabelTally labels = new LabelTally();
    private final SortedSet<String> versions = new TreeSet<>();
    private final TreeSet<Mistake> mistakes = new TreeSet<>(Mistake.MOST_CONFIDENT_FIRST);

    public Scorecard(BenchSettings settings) {
        this.settings = settings;
    }

    public void add(Trial trial) {
        Mark mark = new Mark(trial, settings, name -> names.computeIfAbsent(name, first -> first));
        marks.add(mark);
        trial.addTo(labels);
        if (trial.version() != null) {
            versions.add(trial.version());
        }
        boolean wrong = !mark.quiet() && !mark.refused && !mark.correct;
        if (wrong
                && (mistakes.size() < MISTAKES
                        || mark.confidence >= mistakes.last().confidence())) {
            mistakes.add(Mistake.of(trial));
            if (mistakes.size() > MISTAKES) {
                mistakes.pollLast();
            }
        }
    }

    public BenchSummary summary() {
        // Sums of floating-point numbers depend on their order.
        marks.sort(Comparator.comparingLong(mark -> mark.unit));
        List<Mark> mates = marks.stream().filter(mark -> !mark.quiet()).toList();
        List<List<Mark>> byGroup = byGroup();
        long seed = Seeds.derive(settings.seed(), "noise floor");

        Map<String, GroupScore> groups = new LinkedHashMap<>();
        byGroup.forEach(group -> groups.put(group.get(0).group, GroupScore.of(group, settings.horizon(), seed)));
        Findings findings = Findings.of(
                byGroup,
                AbstentionScore.of(marks, settings.abstainFloor()),
                settings.declaration().kind() == ModelDeclaration.Kind.BASELINE);
        Calibration calibration = Calibration.of(mates, seed);
        List<Mark> withMateQuestions = Marks.where(marks, mark -> mark.mateQuestionsAsked);
        Mate1Score mate1 = Mate1Score.of(withMateQuestions);
        DepthScore depth = DepthScore.of(withMateQuestions);
        Counts counts = Counts.of(marks, settings);
        return new BenchSummary(
                Verdict.of(settings, marks.size(), mates, findings.claims()),
                Cautions.of(settings, marks, counts, findings.claims(), calibration, mate1, labels),
                counts,
                groups,
                findings.claims(),
                Reach.of(findings.claims()),
                PuzzleRating.of(mates, settings),
                mate1,
                depth,
                calibration,
                findings.abstention(),
                PredictionSets.of(mates, settings),
                new BenchSummary.Refusals(
                        Rate.of(Marks.where(marks, mark -> mark.moveAsked), mark -> mark.refused),
                        Rate.of(withMateQuestions, mark -> mark.mate1Verdict == Mark.REFUSED),
                        Rate.of(withMateQuestions, mark -> mark.depthVerdict == Mark.REFUSED)),
                Usage.of(marks),
                List.copyOf(versions),
                List.copyOf(mistakes));
    }

    /** Shallowest mates first, quiet positions last. */
    private List<List<Mark>> byGroup() {
        Map<Integer, List<Mark>> groups = marks.stream()
                .collect(Collectors.groupingBy(
                        mark -> mark.quiet() ? Integer.MAX_VALUE : mark.mateIn, TreeMap::new, Collectors.toList()));
        return List.copyOf(groups.values());
    }
}
