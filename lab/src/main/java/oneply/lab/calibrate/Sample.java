package oneply.lab.calibrate;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import oneply.lab.stats.Temperature;
import org.jspecify.annotations.Nullable;

/**
 * What fitting needs from one mate position, or one answer of a quiz.
 *
 * @param key samples that share it are not independent
 * @param example null for a refusal
 * @param decimals how many the reported probabilities have, or {@link #UNROUNDED}
 */
record Sample(long unit, String key, Temperature.@Nullable Example example, boolean correct, int decimals) {
    static final int UNROUNDED = 6;
    private static final int FEWEST_DECIMALS = 2;

    static Sample of(Trial trial) {
        Posed posed = trial.position();
        return of(posed.unit(), posed.key(), trial.move(), posed::isKey);
    }

    static Sample of(long unit, String key, Answer answer, IntPredicate right) {
        if (!(answer instanceof Answer.Given given)) {
            return new Sample(unit, key, null, false, FEWEST_DECIMALS);
        }
        BitSet keys = new BitSet();
        IntStream.range(0, given.probabilities().size()).filter(right).forEach(keys::set);
        return new Sample(
                unit,
                key,
                new Temperature.Example(given.probabilities(), keys),
                right.test(given.choice()),
                decimals(given.raw() == null ? given.probabilities() : given.raw()));
    }

    private static int decimals(List<Double> reported) {
        return IntStream.range(FEWEST_DECIMALS, UNROUNDED)
                .filter(decimals -> reported.stream()
                        .map(p -> p * StrictMath.pow(10, decimals))
                        .allMatch(steps -> Math.abs(steps - Math.rint(steps)) <= 1e-9 * steps))
                .findFirst()
                .orElse(UNROUNDED);
    }
}
