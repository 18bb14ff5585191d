package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimatesTest {
    @ParameterizedTest
    @CsvSource({"0,20,0,0.161125", "7,20,0.181192,0.567146", "50,100,0.403832,0.596168", "20,20,0.838875,1"})
    void wilsonMatchesTheReferenceVectors(int k, int n, double low, double high) {
        Rate rate = Rate.of(k, n);
        assertThat(rate.low()).isCloseTo(low, within(1e-6));
        assertThat(rate.high()).isCloseTo(high, within(1e-6));
        assertThat(rate.value()).isBetween(rate.low(), rate.high());
    }

    @Test
    void nothingMeasuredIsNull() {
        assertThat(Rate.of(0, 0)).isEqualTo(new Rate(0, 0, null, null, null));
        assertThat(Mean.of(new double[0], 0, 1)).isEqualTo(new Mean(0, null, null, null));
        assertThat(new Percentiles().at(50)).isNull();
        assertThat(LogLoss.of().value()).isNull();
    }

    @Test
    void aMeanHasStudentsIntervalAndNeverNoWidth() {
        Mean spread = Mean.of(new double[] {1, 2, 3, 4, 5}, 0, 6);
        assertThat(spread.low()).isCloseTo(3 - 2.776445 * Math.sqrt(0.5), within(1e-6));
        assertThat(Mean.of(new double[20], 0, 2).high()).isCloseTo(2 * 0.161125, within(1e-5));
        assertThat(Mean.of(new double[] {1}, 0, 3)).isEqualTo(new Mean(1, 1.0, 0.0, 3.0));
    }

    @Test
    void percentilesInterpolate() {
        Percentiles sample = new Percentiles(40, 10, 30, 20);
        assertThat(sample.at(50)).isEqualTo(25);
        assertThat(sample.at(95)).isCloseTo(38.5, within(1e-9));
        assertThat(sample.at(100)).isEqualTo(40);
    }

    @Test
    void poissonBinomialMatchesTheReferenceVector() {
        double one = 1.0 / 12;
        assertThat(new PoissonBinomial(one, one, one, one, 2 * one, 3 * one).atLeast(3))
                .isCloseTo(0.025997, within(1e-6));
        PoissonBinomial partlyCertain = new PoissonBinomial(1, 0, 0.5, 1);
        assertThat(new double[] {partlyCertain.atLeast(2), partlyCertain.atLeast(3), partlyCertain.atLeast(4)})
                .containsExactly(1, 0.5, 0);
    }

    @ParameterizedTest
    @CsvSource({"5000,0.08,600,false,0.0001", "5001,0.08,440,true,1", "20000,0.01,235,true,2", "20000,0.8,16100,true,2"
    })
    void largeTailsAgreeWithTheBinomial(int n, double q, int k, boolean approximate, double percent) {
        double[] tries = new double[n];
        Arrays.fill(tries, q);
        PoissonBinomial successes = new PoissonBinomial(tries);
        assertThat(successes.approximate()).isEqualTo(approximate);
        assertThat(successes.atLeast(k))
                .isCloseTo(BinomialDistribution.of(n, q).survivalProbability(k - 1), withinPercentage(percent));
    }

    @Test
    void holmStepsDownAndKeepsTheOrder() {
        assertThat(Significance.holm(0.01, 0.04, 0.03, 0.005))
                .containsExactly(new double[] {0.03, 0.06, 0.06, 0.02}, within(1e-12));
        assertThat(Significance.holm(0.7, 0.6)).containsExactly(1, 1);
    }

    @Test
    void fisherTastesTea() {
        assertThat(Significance.fisher(Rate.of(3, 4), Rate.of(1, 4))).isCloseTo(34.0 / 70, within(1e-9));
        assertThat(Significance.fisher(Rate.of(4, 4), Rate.of(0, 4))).isCloseTo(2.0 / 70, within(1e-9));
        assertThat(Significance.fisher(Rate.of(0, 4), Rate.of(0, 9))).isEqualTo(1);
        assertThat(Significance.fisher(Rate.of(4, 4), Rate.of(9, 9))).isEqualTo(1);
    }
}
