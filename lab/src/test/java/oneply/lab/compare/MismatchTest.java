package oneply.lab.compare;

import static org.assertj.core.api.Assertions.assertThat;

import oneply.lab.bench.BenchDesign;
import oneply.lab.setting.Settings;
import org.junit.jupiter.api.Test;

class MismatchTest {
    /** Otherwise two runs that differ in a new flag would be compared as if they were alike. */
    @Test
    void aComparisonWatchesEveryFlagOfABenchmark() {
        assertThat(Settings.of(BenchDesign.class))
                .map(setting -> setting.name().replace('_', ' '))
                .isNotEmpty()
                .isSubsetOf(Mismatch.watched());
    }
}
