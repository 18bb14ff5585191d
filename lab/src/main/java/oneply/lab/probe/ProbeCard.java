package oneply.lab.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Seeds;
import oneply.lab.stats.Significance;

/** Scores a probe as its sittings stream past. */
final class ProbeCard {
    private final ProbeSettings settings;
    private final List<Arm> asked;
    private final Map<Arm, List<Shift>> shifts = new EnumMap<>(Arm.class);
    private final Map<Integer, int[]> slotsBySize = new HashMap<>();
    private final Set<String> versions = new TreeSet<>();
    private final LabelTally labels = new LabelTally();
    private int scored;
    private int fittedOn;

    ProbeCard(ProbeSettings settings) {
        this.settings = settings;
        this.asked = settings.asked();
        settings.arms().forEach(arm -> shifts.put(arm, new ArrayList<>()));
    }

    void add(ProbedPosition probed) {
        scored++;
        for (int call = 0; call < probed.replies().size(); call++) {
            labels.add(
                    probed.varied().calls().get(call).questions(),
                    probed.replies().get(call));
        }
        shifts.forEach((arm, found) -> {
            if (asked.contains(arm)) {
                found.add(Shift.of(probed, arm, settings.benchmark()));
            }
        });
        if (probed.answer(null, Questions.MOVE).orElseThrow() instanceof Answer.Given move) {
            slotsBySize.computeIfAbsent(move.probabilities().size(), int[]::new)[move.choice()]++;
            fittedOn += move.fittedOnThis() ? 1 : 0;
        }
        probed.replies().stream()
                .flatMap(reply -> Stream.ofNullable(reply.version()))
                .forEach(versions::add);
    }

    ProbeSummary summary() {
        // Sums of floating-point numbers depend on their order.
        shifts.values().forEach(found -> found.sort(Comparator.comparingLong(Shift::unit)));
        // A first pass gathers the family of tests. Holm's method gives equal p-values the same adjustment.
        List<Double> family = new ArrayList<>();
        var unused = summary(p -> {
            family.add(p);
            return p;
        });
        double[] holm = Significance.holm(
                family.stream().mapToDouble(Double::doubleValue).toArray());
        return summary(p -> holm[family.indexOf(p)]);
    }

    private ProbeSummary summary(DoubleUnaryOperator adjust) {
        Map<Arm, ArmScore> arms = new EnumMap<>(Arm.class);
        shifts.forEach((arm, found) -> arms.put(arm, ArmScore.of(arm, found, settings, adjust)));
        SlotLiking slots =
                SlotLiking.of(slotsBySize, Seeds.derive(settings.benchmark().seed(), "slots"), adjust);
        Map<String, ArmScore> named = new LinkedHashMap<>();
        arms.forEach((arm, score) -> named.put(arm.label(), score));
        ProbeVerdict words = new ProbeVerdict(settings, scored, arms, shifts, slots);
        return new ProbeSummary(
                words.verdict(),
                Stream.concat(
                                labels.cautionsAbout(settings.benchmark().model()).stream(),
                                words.cautions(fittedOn).stream())
                        .toList(),
                scored,
                settings.benchmark().positions(),
                named,
                slots,
                List.copyOf(versions));
    }
}
