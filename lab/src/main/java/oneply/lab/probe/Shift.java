package oneply.lab.probe;

import java.util.Objects;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.prompt.Questions;
import oneply.lab.score.Grade;
import org.jspecify.annotations.Nullable;

/**
 * How one arm's answer about one position differs from the original.
 *
 * @param distance the total variation between the two distributions; 1 if just one is a refusal
 * @param byLot whether a baseline kept its probabilities and only drew another of its ties
 * @param outcome of the original request; null for a refusal
 * @param noise whether the repeat changed this answer too
 * @param scored whether the question has a right answer here
 */
record Shift(
        long unit,
        boolean same,
        double distance,
        boolean byLot,
        @Nullable Integer outcome,
        boolean noise,
        int refusals,
        boolean scored,
        boolean rightBefore,
        boolean rightAfter) {
    private static final double ROUNDING = 1e-9;

    static Shift of(ProbedPosition probed, Arm arm, BenchSettings settings) {
        Posed posed = probed.posed();
        Answer original = probed.answer(null, arm.question()).orElseThrow();
        Answer varied = probed.answer(arm, arm.question()).orElseThrow();
        Integer before = outcome(original, arm, posed, settings);
        Integer after = outcome(varied, arm, posed, settings);
        boolean same = Objects.equals(before, after);
        double distance = distance(original, varied);
        return new Shift(
                posed.unit(),
                same,
                distance,
                !same && distance < ROUNDING && settings.declaration().kind() == ModelDeclaration.Kind.BASELINE,
                before,
                probed.answer(Arm.REPEAT, arm.question())
                        .filter(repeat -> !Objects.equals(before, outcome(repeat, arm, posed, settings)))
                        .isPresent(),
                (before == null ? 1 : 0) + (after == null ? 1 : 0),
                arm == Arm.LEVELS || !posed.quiet(),
                right(before, arm, posed),
                right(after, arm, posed));
    }

    boolean changed() {
        return !same && !byLot;
    }

    private static @Nullable Integer outcome(Answer answer, Arm arm, Posed posed, BenchSettings settings) {
        if (arm == Arm.LEVELS) {
            return Grade.mostLikely(answer, settings.seed(), "depth " + posed.fen());
        }
        return answer instanceof Answer.Given given ? given.choice() : null;
    }

    private static boolean right(@Nullable Integer outcome, Arm arm, Posed posed) {
        return outcome != null
                && (arm == Arm.LEVELS ? outcome == Questions.depthLevel(posed.mateIn()) : posed.isKey(outcome));
    }

    private static double distance(Answer one, Answer other) {
        if (!(one instanceof Answer.Given a && other instanceof Answer.Given b)) {
            return 1;
        }
        double total = IntStream.range(0, a.probabilities().size())
                .mapToDouble(i ->
                        Math.abs(a.probabilities().get(i) - b.probabilities().get(i)))
                .sum();
        return Math.min(1, total / 2);
    }
}
