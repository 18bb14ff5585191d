package oneply.lab.words;

import java.util.List;
import java.util.Locale;

/** Parts of the sentences in verdicts and reports. */
public final class Phrases {
    private Phrases() {}

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last == 0 ? parts.get(0) : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }

    /** "1 row", "2,000 rows". */
    public static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** To the nearest whole, except that only a perfect score reads as 100%. */
    public static String percent(double share) {
        return Math.min(Math.round(100 * share), share < 1 ? 99 : 100) + "%";
    }
}
