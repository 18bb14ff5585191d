package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfidenceSequenceTest {
    @ParameterizedTest
    @CsvSource({
        "0,0,1,0,0, 0.5, 0, 1, 0,,",
        "20,0,0,0,0, 0, 0, 0.233918,,, -206.085064",
        "0,0,0,0,20, 1, 0.766082, 1,, 206.085064,",
        "0,0,30,0,0, 0.5, 0.409380, 0.590620, 0, -63.672877, 63.672877",
        "18,1,1,0,0, 0.0375, 0, 0.270556, -563.747788,, -172.293984",
        "10,5,21,4,10, 0.495, 0.353527, 0.637793, -3.474472, -104.851101, 98.289522",
        "105,44,41,7,3, 0.19875, 0.148594, 0.254405, -242.184362, -303.253684, -186.790991",
        "902,76,21,1,0, 0.03025, 0.021498, 0.040248, -602.373764, -663.265657, -550.965136",
        "3,10,40,90,57, 0.735, 0.684249, 0.782715, 177.216586, 134.347770, 222.629589",
        "4000,24000,44000,24000,4000, 0.5, 0.496489, 0.503511, 0, -2.440043, 2.440043"
    })
    void matchesTheReferenceVectors(
            int n0,
            int n1,
            int n2,
            int n3,
            int n4,
            double score,
            double low,
            double high,
            Double elo,
            Double eloLow,
            Double eloHigh) {
        PairCounts counts = new PairCounts(n0, n1, n2, n3, n4);
        ConfidenceSequence bounds = ConfidenceSequence.of(counts);
        assertThat(counts.score()).isCloseTo(score, within(1e-9));
        assertThat(bounds.low()).isCloseTo(low, within(1e-6));
        assertThat(bounds.high()).isCloseTo(high, within(1e-6));
        assertElo(Elo.difference(counts.score()), elo);
        assertElo(bounds.eloLow(), eloLow);
        assertElo(bounds.eloHigh(), eloHigh);
        assertElo(bounds.eloHalfWidth(), eloLow == null || eloHigh == null ? null : (eloHigh - eloLow) / 2);
    }

    @Test
    void widensForASmallerAlphaAndForUnknownGames() {
        PairCounts counts = new PairCounts(10, 5, 21, 4, 10);
        ConfidenceSequence strict = ConfidenceSequence.of(counts, 0.01);
        assertThat(new double[] {strict.low(), strict.high()})
                .containsExactly(new double[] {0.328591, 0.663102}, within(1e-6));
        ConfidenceSequence worst = ConfidenceSequence.worstCase(counts, new PairCounts(9, 5, 22, 4, 10), 0.05);
        assertThat(new double[] {worst.low(), worst.high()})
                .containsExactly(new double[] {0.353527, 0.644573}, within(1e-6));
    }

    @Test
    void saysNothingAfterNoPairsOrOne() {
        assertThat(PairCounts.NONE.score()).isNull();
        assertThat(ConfidenceSequence.of(PairCounts.NONE)).isEqualTo(new ConfidenceSequence(0, 1));
        assertThat(ConfidenceSequence.of(PairCounts.ofPair(3))).isEqualTo(new ConfidenceSequence(0, 1));
        assertThat(Elo.expectedScore(Elo.difference(0.2))).isCloseTo(0.2, within(1e-12));
    }

    @Test
    void seldomMissesTheTruthThoughItIsReadAllAlong() {
        Random random = new Random(1);
        int missed = 0;
        for (int run = 0; run < 200; run++) {
            PairCounts counts = PairCounts.NONE;
            boolean miss = false;
            for (int pair = 1; pair <= 200 && !miss; pair++) {
                counts = counts.plus(PairCounts.ofPair(random.nextBoolean() ? 4 : 0));
                if (pair % 10 == 0) {
                    ConfidenceSequence bounds = ConfidenceSequence.of(counts);
                    miss = bounds.low() > 0.5 || bounds.high() < 0.5;
                }
            }
            missed += miss ? 1 : 0;
        }
        assertThat(missed).isLessThanOrEqualTo(10);
    }

    @Property(seed = "1", tries = 200)
    void holdsTheMeanAndMirrors(@ForAll("counts") PairCounts counts) {
        PairCounts some = counts.plus(PairCounts.ofPair(2));
        ConfidenceSequence bounds = ConfidenceSequence.of(some);
        ConfidenceSequence mirrored = ConfidenceSequence.of(some.reversed());
        assertThat(some.score()).isStrictlyBetween(bounds.low(), bounds.high());
        assertThat(mirrored.low()).isCloseTo(1 - bounds.high(), within(1e-12));
        assertThat(mirrored.high()).isCloseTo(1 - bounds.low(), within(1e-12));
    }

    @Property(seed = "1", tries = 200)
    void aBetterPairLowersNeitherBound(@ForAll("counts") PairCounts counts, @ForAll @IntRange(max = 3) int halves) {
        ConfidenceSequence before = ConfidenceSequence.of(counts.plus(PairCounts.ofPair(halves)));
        ConfidenceSequence after = ConfidenceSequence.of(counts.plus(PairCounts.ofPair(halves + 1)));
        assertThat(after.low()).isGreaterThanOrEqualTo(before.low());
        assertThat(after.high()).isGreaterThanOrEqualTo(before.high());
    }

    @Provide
    Arbitrary<PairCounts> counts() {
        return Arbitraries.integers()
                .between(0, 300)
                .list()
                .ofSize(5)
                .map(n -> new PairCounts(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4)));
    }

    private static void assertElo(Double actual, Double expected) {
        if (expected == null) {
            assertThat(actual).isNull();
        } else {
            assertThat(actual).isCloseTo(expected, within(1e-5));
        }
    }
}
