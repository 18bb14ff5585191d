package oneply.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoreDifferenceTest {
    @Test
    void pIsTheShareOfSignFlipsThatLeadAsFar() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int n = 1 + random.nextInt(10);
            double[] ours =
                    random.ints(n, 0, 3).mapToDouble(score -> score / 2.0).toArray();
            double[] theirs =
                    random.ints(n, 0, 3).mapToDouble(score -> score / 2.0).toArray();
            long reaching = IntStream.range(0, 1 << n)
                    .filter(flips -> lead(ours, theirs, flips) >= lead(ours, theirs, 0))
                    .count();
            assertThat(ScoreDifference.of("a", "b", "g", ours, theirs).p())
                    .isCloseTo((double) reaching / (1 << n), within(1e-12));
        }
    }

    @Test
    void manyHalfWinsDoNotOutvoteWholeLossesOfEqualWeight() {
        double[] ours =
                IntStream.range(0, 300).mapToDouble(i -> i < 200 ? 0.5 : 0).toArray();
        double[] theirs =
                IntStream.range(0, 300).mapToDouble(i -> i < 200 ? 0 : 1).toArray();
        ScoreDifference row = ScoreDifference.of("a", "b", "g", ours, theirs);
        assertThat(row.difference()).isZero();
        assertThat(row.separable()).isFalse();
    }

    private static double lead(double[] ours, double[] theirs, int flips) {
        return Math.abs(IntStream.range(0, ours.length)
                .mapToDouble(i -> (ours[i] - theirs[i]) * ((flips >> i & 1) == 0 ? 1 : -1))
                .sum());
    }
}
