package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FittedRatingTest {
    private static final double[] PUZZLES = {1500, 1500, 1500, 1500};

    @Test
    void threeOfFourWithTheLikelihoodInterval() {
        FittedRating fit = FittedRating.of(PUZZLES, new double[] {1, 1, 1, 0});
        assertThat(fit.rating()).isCloseTo(1690.85, within(0.01));
        assertThat(fit.low()).isLessThan(fit.rating());
        assertThat(fit.high()).isGreaterThan(fit.rating());
        for (double end : new double[] {fit.low(), fit.high()}) {
            assertThat(logLikelihood(fit.rating()) - logLikelihood(end)).isCloseTo(1.9207, within(1e-4));
        }
    }

    @Test
    void allOrNoneIsUnboundedOnOneSide() {
        FittedRating all = FittedRating.of(PUZZLES, new double[] {1, 1, 1, 1});
        FittedRating none = FittedRating.of(PUZZLES, new double[4]);
        assertThat(all).isEqualTo(new FittedRating(null, all.low(), null));
        assertThat(none).isEqualTo(new FittedRating(null, null, none.high()));
        assertThat(all.low() - 1500).isPositive().isCloseTo(1500 - none.high(), within(1e-6));
    }

    private static double logLikelihood(double rating) {
        double p = 1 / (1 + Math.pow(10, (1500 - rating) / 400));
        return 3 * Math.log(p) + Math.log(1 - p);
    }
}
