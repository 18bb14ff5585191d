package oneply.lab.score;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Columns and subsets of a list of marks. */
final class Marks {
    private Marks() {}

    static List<Mark> where(List<Mark> marks, Predicate<Mark> test) {
        return marks.stream().filter(test).toList();
    }

    static int count(List<Mark> marks, Predicate<Mark> test) {
        return (int) marks.stream().filter(test).count();
    }

    static double[] column(List<Mark> marks, ToDoubleFunction<Mark> value) {
        return marks.stream().mapToDouble(value).toArray();
    }

    /** Null if there are no marks, or the value is unknown for any of them. */
    static @Nullable Double mean(List<Mark> marks, ToDoubleFunction<Mark> value) {
        double total = marks.stream().mapToDouble(value).sum();
        return marks.isEmpty() || Double.isNaN(total) ? null : total / marks.size();
    }
}
