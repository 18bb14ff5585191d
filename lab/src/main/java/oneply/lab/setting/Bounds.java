package oneply.lab.setting;

import org.jspecify.annotations.Nullable;

/**
 * The numbers that a setting takes. An open end is null.
 *
 * @param exclusive whether the ends themselves are refused
 * @param why their reason, or empty
 */
public record Bounds(@Nullable Double min, @Nullable Double max, boolean exclusive, String why) {
    boolean admits(double value) {
        return Double.isFinite(value)
                && (min == null || (exclusive ? value > min : value >= min))
                && (max == null || (exclusive ? value < max : value <= max));
    }

    /** Such as "from 0 to 1". */
    String text() {
        if (min != null && max != null) {
            return exclusive
                    ? "between " + plain(min) + " and " + plain(max)
                    : "from " + plain(min) + " to " + plain(max);
        } else if (min != null) {
            return (exclusive ? "above " : "at least ") + plain(min);
        }
        return max == null ? "a finite number" : (exclusive ? "below " : "at most ") + plain(max);
    }

    static String plain(Number number) {
        return number instanceof Double real && Math.abs(real) < 1e15 && real == Math.rint(real)
                ? Long.toString(real.longValue())
                : number.toString();
    }
}
