package oneply.lab.task;

import java.util.List;

/** Parts of the sentences in verdicts. */
public final class Phrases {
    private Phrases() {}

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last == 0 ? parts.get(0) : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }

    /** To the nearest whole, except that only a perfect score reads as 100%. */
    public static String percent(double share) {
        return Math.min(Math.round(100 * share), share < 1 ? 99 : 100) + "%";
    }
}
