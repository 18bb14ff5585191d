package oneply.lab.compare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.decision.Unlisted;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Brier;

/** What one run answered, by position, with only as much of each trial as pairing needs. */
record Script(
        Contender contender,
        String label,
        int scored,
        Map<String, Line> lines,
        List<String> versions,
        LabelTally labels) {

    /**
     * One answer.
     *
     * @param options a hash of the offered moves and which of them are keys, whatever their order
     * @param order a hash of their order
     * @param instinct the expected score of that rival on these options
     * @param seen whether the model was fitted on this position
     */
    record Line(
            long unit,
            int mateIn,
            boolean hard,
            long options,
            long order,
            boolean correct,
            double confidence,
            double brier,
            double instinct,
            boolean seen,
            boolean refused,
            boolean reduced) {}

    /** Quiet positions have no right move, and are left out. */
    static Script of(Contender contender, String label) {
        Map<String, Line> lines = new HashMap<>();
        Set<String> versions = new TreeSet<>();
        LabelTally labels = new LabelTally();
        AtomicInteger scored = new AtomicInteger();
        Trials.read(contender.events(), trial -> {
            scored.incrementAndGet();
            trial.addTo(labels);
            Integer mateIn = trial.position().mateIn();
            if (mateIn != null) {
                lines.put(trial.position().key(), line(trial, mateIn));
            }
            if (trial.version() != null) {
                versions.add(trial.version());
            }
        });
        return new Script(contender, label, scored.get(), lines, List.copyOf(versions), labels);
    }

    long count(Predicate<Line> test) {
        return lines.values().stream().filter(test).count();
    }

    private static Line line(Trial trial, int mateIn) {
        Posed posed = trial.position();
        Answer.Given move = trial.move() instanceof Answer.Given given ? given : null;
        List<String> sheet = IntStream.range(0, posed.sheet().size())
                .mapToObj(i -> posed.sheet().get(i).uci() + (posed.isKey(i) ? "!" : ""))
                .toList();
        return new Line(
                posed.unit(),
                mateIn,
                posed.hard(),
                Seeds.derive(
                        mateIn, sheet.stream().sorted(Comparator.naturalOrder()).collect(Collectors.joining(" "))),
                Seeds.derive(mateIn, String.join(" ", sheet)),
                trial.correct(),
                move == null ? 0 : move.confidence(),
                move == null ? Brier.WORST : Brier.ofSet(Unlisted.against(move, posed::isKey), posed::isKey),
                posed.instinctScore(),
                move != null && move.fittedOnThis(),
                move == null,
                posed.reduced());
    }
}
