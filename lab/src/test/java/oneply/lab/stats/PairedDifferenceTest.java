package oneply.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedDifferenceTest {
    @ParameterizedTest
    @CsvSource({"5,0,0.0625", "6,0,0.03125", "15,5,0.041389", "5,15,0.041389", "0,0,1", "7,7,1"})
    void mcNemarIsExact(int b, int c, double p) {
        assertThat(PairedDifference.of(b, c, 100).p()).isCloseTo(p, within(1e-6));
    }

    @Test
    void identicalAnswersKeepAWidth() {
        PairedDifference same = PairedDifference.of(0, 0, 20);
        assertThat(same.high()).isCloseTo(Rate.of(0, 20).high(), within(1e-9));
        assertThat(same.low()).isEqualTo(-same.high());
        assertThat(PairedDifference.of(20, 0, 20).high()).isEqualTo(1);
        assertThat(PairedDifference.of(0, 0, 0).value()).isNull();
    }

    @Test
    void theIntervalAgreesWithAPairedBootstrap() {
        Random random = new Random(1);
        double[] drawn = new double[10_000];
        for (int i = 0; i < drawn.length; i++) {
            drawn[i] = random.ints(300, 0, 300)
                            .map(k -> k < 60 ? 1 : k < 90 ? -1 : 0)
                            .sum()
                    / 300.0;
        }
        Arrays.sort(drawn);
        PairedDifference found = PairedDifference.of(60, 30, 300);
        assertThat(found.low()).isCloseTo(drawn[249], within(0.004));
        assertThat(found.high()).isCloseTo(drawn[9749], within(0.004));
    }

    @Test
    void thePositionsNeededAreNeverTooFewForTheExactTest() {
        assertThat(PairedDifference.of(20, 10, 100).itemsNeeded(0.1)).isEqualTo(234);
        assertThat(PairedDifference.of(2, 0, 2).itemsNeeded(1)).isEqualTo(6);
    }
}
