package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecalibrationMathsTest {
    @Test
    void ninetyPercentSureAndRightThreeTimesInFourGetsTwo() {
        List<Double> said = List.of(0.9, 0.1);
        Temperature found =
                Temperature.fit(List.of(example(said, 0), example(said, 0), example(said, 0), example(said, 1)), 1e-6);
        assertThat(found.value()).isCloseTo(2, within(1e-5));
        assertThat(found.scale(said).get(0)).isCloseTo(0.75, within(1e-6));
    }

    @Test
    void theTemperatureStaysWithinItsLimitsAndAtOneWhereNothingHelps() {
        assertThat(Temperature.fit(List.of(example(List.of(0.5, 0.5), 0)), 1e-6).value())
                .isEqualTo(1);
        assertThat(Temperature.fit(List.of(example(List.of(1.0, 0.0), 1)), 1e-6).value())
                .isEqualTo(20);
        assertThat(Temperature.fit(List.of(example(List.of(0.6, 0.4), 0)), 1e-6).value())
                .isEqualTo(0.05);
    }

    @Test
    void aRaisedZeroNeverOvertakesAnotherOption() {
        List<Double> scaled = new Temperature(3, 0.005).scale(List.of(0.999, 0.001, 0.0));
        assertThat(scaled.get(2)).isPositive().isLessThanOrEqualTo(scaled.get(1));
    }

    @Test
    void theConformalThresholdIsTheEighteenthOfNineteenAndOneForTooFew() {
        double[] scores =
                IntStream.rangeClosed(1, 19).mapToDouble(i -> (20 - i) / 100.0).toArray();
        assertThat(Thresholds.conformal(scores, 0.1)).isEqualTo(0.18);
        assertThat(Thresholds.conformal(scores, 0.05)).isEqualTo(0.19);
        assertThat(Thresholds.conformal(scores, 0.04)).isEqualTo(1);
    }

    @Test
    void theAbstainSearchStopsAtItsFirstFailure() {
        List<Prediction> answers = new ArrayList<>();
        IntStream.rangeClosed(1, 400)
                .forEach(rank -> answers.add(new Prediction(1 - rank / 1e3, rank != 51 && rank != 52)));
        // The bounds are 5.8% for 0 of 50, 9.0% for 1 of 51 and 11.6% for 2 of 52.
        assertThat(Thresholds.abstain(answers, 0.05)).isNull();
        assertThat(Thresholds.abstain(answers, 0.06)).isEqualTo(1 - 50 / 1e3);
        assertThat(Thresholds.abstain(answers, 0.1)).isEqualTo(1 - 51 / 1e3);
        assertThat(Thresholds.abstain(answers, 0.12)).isEqualTo(1 - 400 / 1e3);
        assertThat(Thresholds.abstain(answers.subList(0, 49), 0.5)).isNull();
    }

    @Test
    void uniformityUsesTheCurveOnlyWhereItHolds() {
        assertThat(Uniformity.of(new int[] {60, 40}, 1).p()).isCloseTo(0.0455, within(1e-4));
        Uniformity few = Uniformity.of(new int[] {3, 0, 0, 0}, 1);
        assertThat(few.simulated()).isTrue();
        assertThat(few.p()).isCloseTo(1.0 / 16, within(0.01));
    }

    private static Temperature.Example example(List<Double> probabilities, int right) {
        return new Temperature.Example(probabilities, BitSet.valueOf(new long[] {1L << right}));
    }
}
