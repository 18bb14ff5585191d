package oneply.lab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeedsTest {
    @Test
    void neighbouringIndexesShuffleIntoEveryOrderEquallyOften() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int index = 0; index < 6000; index++) {
            List<Integer> items = new ArrayList<>(List.of(1, 2, 3));
            Seeds.shuffle(items, Seeds.random(Seeds.derive(1, index)));
            counts.merge(items, 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }
}
