package oneply.lab.score;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/** Counts of each true class against the class that was named. A refusal names none. */
final class Confusion {
    private final List<String> classes;
    private final int[] sizes;
    private final int[][] named;

    Confusion(List<String> classes, List<Mark> marks, ToIntFunction<Mark> truth, ToIntFunction<Mark> verdict) {
        this.classes = classes;
        sizes = new int[classes.size()];
        named = new int[classes.size()][classes.size()];
        for (Mark mark : marks) {
            sizes[truth.applyAsInt(mark)]++;
            if (verdict.applyAsInt(mark) != Mark.REFUSED) {
                named[truth.applyAsInt(mark)][verdict.applyAsInt(mark)]++;
            }
        }
    }

    Rate accuracy() {
        int right = 0;
        for (int c = 0; c < sizes.length; c++) {
            right += named[c][c];
        }
        return Rate.of(right, Arrays.stream(sizes).sum());
    }

    /** The accuracy of always naming the commonest class. */
    @Nullable
    Double majorityRate() {
        return Rate.of(
                        Arrays.stream(sizes).max().orElse(0),
                        Arrays.stream(sizes).sum())
                .value();
    }

    Map<String, Rate> recall() {
        Map<String, Rate> recall = new LinkedHashMap<>();
        for (int c = 0; c < sizes.length; c++) {
            recall.put(classes.get(c), Rate.of(named[c][c], sizes[c]));
        }
        return recall;
    }

    List<List<Integer>> matrix() {
        return Arrays.stream(named)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }
}
