package oneply.lab.task;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import oneply.lab.stats.PoissonBinomial;
import oneply.lab.words.Phrases;

/** Cautions on labels that let a model score without reading the state. */
final class LabelCautions {
    /** Stricter than a finding's, since every question is searched and most have nothing. */
    private static final double LEVEL = 0.01;

    private LabelCautions() {}

    static List<String> of(Map<String, List<Marked>> questions) {
        List<String> cautions = new ArrayList<>();
        List<String> constant = new ArrayList<>();
        questions.forEach((name, answers) -> {
            long commonest = Collections.max(answers.stream()
                    .flatMap(marked -> marked.rightKeys().stream())
                    .collect(groupingBy(key -> key, counting()))
                    .values());
            if (answers.size() > 1 && commonest == answers.size()) {
                constant.add(name);
            }
            tellingSlot(name, answers, commonest).ifPresent(cautions::add);
        });
        if (!constant.isEmpty()) {
            cautions.add("One answer is right every time on " + Phrases.list(constant)
                    + ". Always giving it scores 100%, so accuracy there shows no skill.");
        }
        return cautions;
    }

    /** Where the options differ by item, a favourite slot can beat both chance and the commonest answer. */
    private static Optional<String> tellingSlot(String name, List<Marked> answers, long commonest) {
        int slots = answers.stream().mapToInt(LabelCautions::outcomes).max().orElseThrow();
        int[] right = new int[slots];
        answers.forEach(marked -> marked.expected().forEach(slot -> right[slot]++));
        int best = IntStream.range(0, slots)
                .boxed()
                .max(Comparator.comparingInt(slot -> right[slot]))
                .orElseThrow();
        double[] chances = answers.stream()
                .mapToDouble(marked -> best < outcomes(marked) ? marked.chance() : 0)
                .toArray();
        // Any slot might have been the best, hence Bonferroni's factor.
        if (right[best] <= commonest || slots * new PoissonBinomial(chances).atLeast(right[best]) >= LEVEL) {
            return Optional.empty();
        }
        return Optional.of("Always choosing option " + (best + 1) + " scores "
                + Phrases.percent((double) right[best] / answers.size()) + " on " + name
                + ", which beats chance and the commonest answer without reading anything. Shuffle the options.");
    }

    private static int outcomes(Marked marked) {
        return marked.question().outcomes().size();
    }
}
