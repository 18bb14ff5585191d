package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionScoresTest {
    private static final List<Prediction> VECTOR = List.of(
            new Prediction(0.9, true),
            new Prediction(0.8, true),
            new Prediction(0.8, false),
            new Prediction(0.6, true),
            new Prediction(0.4, false),
            new Prediction(0.3, false));

    @Test
    void crowdedConfidencesArePartedSoThatErrorsDoNotCancel() {
        // Right a tenth of the time, as stated on average, but only where it is least sure.
        List<Prediction> crowded = IntStream.range(0, 200)
                .mapToObj(i -> new Prediction(0.05 + i / 2000.0, i < 20))
                .toList();
        assertThat(Reliability.of(crowded, 5, 1).ece()).isLessThan(0.001);
        Reliability parted = Reliability.of(crowded, 1);
        assertThat(parted.equalCount()).isTrue();
        assertThat(parted.bins()).hasSize(5).allMatch(bin -> bin.observed().n() == 40);
        assertThat(parted.bins().get(0).from()).isEqualTo(0.05);
        assertThat(parted.miscalibrated()).isTrue();
    }

    @Test
    void equalConfidencesAreNeverParted() {
        Reliability same = Reliability.of(
                IntStream.range(0, 200)
                        .mapToObj(i -> new Prediction(0.1, i < 20))
                        .toList(),
                1);
        assertThat(same.equalCount()).isFalse();
        assertThat(same.bins()).hasSize(1);
        assertThat(same.ece()).isCloseTo(0, within(1e-12));
    }

    @Test
    void matchTheReferenceVector() {
        assertThat(Brier.binary(VECTOR).value()).isCloseTo(0.183333, within(1e-6));
        assertThat(LogLoss.of(VECTOR.stream().mapToDouble(Prediction::onOutcome).toArray())
                        .value())
                .isCloseTo(0.552711, within(1e-6));
        assertThat(Reliability.of(VECTOR, 1).ece()).isCloseTo(0.266667, within(1e-6));
        assertThat(Auroc.of(VECTOR).value()).isCloseTo(0.833333, within(1e-6));
        assertThat(RiskCoverage.of(VECTOR).aurc()).isCloseTo(0.302778, within(1e-6));
    }

    @Test
    void severalRightOutcomesAreOneClass() {
        assertThat(Brier.ofSet(List.of(0.5, 0.5, 0.0), i -> i < 2)).isZero();
        assertThat(Brier.ofSet(List.of(0.5, 0.3, 0.2), i -> i == 0)).isCloseTo(0.38, within(1e-12));
        assertThat(Brier.ofSet(List.of(0.0, 1.0), i -> i == 0)).isEqualTo(Brier.WORST);
    }

    @Test
    void logLossCountsItsFloor() {
        LogLoss loss = LogLoss.of(0, 1);
        assertThat(loss.floored()).isEqualTo(1);
        assertThat(loss.value()).isCloseTo(Math.log(1e6) / 2, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"100,5,0.074", "100,10,0.100", "300,10,0.057", "1000,10,0.031", "100000,10,0.0031"})
    void theNoiseFloorIsThatOfACalibratedModel(int n, int bins, double floor) {
        Reliability reliability = Reliability.of(evenlySpread(n, c -> c, new Random(1)), bins, 1);
        assertThat(reliability.noiseFloor()).isCloseTo(floor, within(floor / 25));
        assertThat(reliability.approximate()).isEqualTo(n > 50_000);
    }

    @Test
    void overconfidenceIsCaughtAndCalibrationSeldomAccused() {
        Random random = new Random(2);
        Reliability boastful = Reliability.of(evenlySpread(600, c -> 0.7 * c, random), 1);
        assertThat(boastful.miscalibrated()).isTrue();
        assertThat(boastful.overconfidence()).isCloseTo(0.165, within(0.05));
        long accused = IntStream.range(0, 300)
                .filter(run ->
                        Reliability.of(evenlySpread(100, c -> c, random), run).miscalibrated())
                .count();
        assertThat(accused).isBetween(5L, 27L);
    }

    @Test
    void aurocHasDeLongsInterval() {
        // The placements are 1, 5/6, 2/3 and 1/2, 1, 1, so the variance is (1/36 + 1/12) / 3.
        double radius = 1.959964 * Math.sqrt(1.0 / 27) / (5.0 / 36);
        Auroc area = Auroc.of(VECTOR);
        assertThat(area.low()).isCloseTo(1 / (1 + Math.exp(radius) / 5), within(1e-6));
        assertThat(area.high()).isCloseTo(1 / (1 + Math.exp(-radius) / 5), within(1e-6));
    }

    @Test
    void aurocKeepsAWidthAtTheEndsAndIsUndefinedForOneClass() {
        assertThat(Auroc.of(classes(5, 1, 0)).high()).isEqualTo(1);
        assertThat(Auroc.of(classes(5, 1, 0)).low()).isBetween(0.5, 0.75);
        assertThat(Auroc.of(classes(200, 1, 0)).low()).isStrictlyBetween(0.98, 1.0);
        assertThat(Auroc.of(classes(5, 0, 1)).high()).isBetween(0.25, 0.5);
        assertThat(Auroc.of(classes(5, 0.5, 0.5)).value()).isEqualTo(0.5);
        assertThat(Auroc.of(classes(5, 0.5, 0.5)).low()).isLessThan(0.3);
        assertThat(Auroc.of(List.of(new Prediction(1, true)))).isEqualTo(new Auroc(1, 0, null, null, null));
    }

    @Test
    void aConstantConfidenceScoresTheErrorRateAndLongCurvesAreThinned() {
        assertThat(RiskCoverage.of(classes(5, 0.7, 0.7)).aurc()).isEqualTo(0.5);
        RiskCoverage curve = RiskCoverage.of(evenlySpread(1000, c -> c, new Random(1)));
        assertThat(curve.curve()).hasSize(20);
        assertThat(curve.curve().get(19).risk().value()).isEqualTo(curve.errorRate());
    }

    private static List<Prediction> classes(int each, double positive, double negative) {
        List<Prediction> all = new ArrayList<>(Collections.nCopies(each, new Prediction(positive, true)));
        all.addAll(Collections.nCopies(each, new Prediction(negative, false)));
        return all;
    }

    private static List<Prediction> evenlySpread(int n, DoubleUnaryOperator truth, Random random) {
        return IntStream.range(0, n)
                .mapToDouble(i -> 0.1 + 0.9 * (i + 0.5) / n)
                .mapToObj(c -> new Prediction(c, random.nextDouble() < truth.applyAsDouble(c)))
                .toList();
    }
}
