package oneply.app.report;

import java.util.Locale;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;
import org.jspecify.annotations.Nullable;

/** Numbers as reports print them, the same in every locale. An undefined one is a dash. */
public final class Numbers {
    public static final String UNDEFINED = "-";

    private Numbers() {}

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String fixed(@Nullable Double value, int decimals) {
        if (value == null) {
            return UNDEFINED;
        }
        String text = String.format(Locale.ROOT, "%,." + decimals + "f", value);
        return text.matches("-[0.]+") ? text.substring(1) : text;
    }

    /** With a plus sign where positive. */
    public static String signed(@Nullable Double value, int decimals) {
        String text = fixed(value, decimals);
        return text.startsWith("-") || text.matches("[0.]+") ? text : "+" + text;
    }

    /** A share as a percentage. Rounding never turns some into none, or most into all. */
    public static String percent(@Nullable Double share) {
        if (share == null) {
            return UNDEFINED;
        }
        String text = fixed(100 * share, 1);
        if (text.equals("100.0") && share < 1) {
            return ">99.9%";
        }
        return text.equals("0.0") && share > 0 ? "<0.1%" : text + "%";
    }

    /** The ends of an interval on a share, in percent. */
    public static String percentRange(@Nullable Double low, @Nullable Double high) {
        return low == null || high == null ? UNDEFINED : fixed(100 * low, 1) + " to " + fixed(100 * high, 1);
    }

    /** Such as {@code 0.833 (0.615 to 0.940)}. */
    public static String estimate(@Nullable Double value, @Nullable Double low, @Nullable Double high, int decimals) {
        return value == null
                ? UNDEFINED
                : fixed(value, decimals) + " (" + fixed(low, decimals) + " to " + fixed(high, decimals) + ")";
    }

    public static String estimate(Mean mean, int decimals) {
        return estimate(mean.value(), mean.low(), mean.high(), decimals);
    }

    /** Such as {@code 35.0% (18.1 to 56.7)}. */
    public static String share(@Nullable Double value, @Nullable Double low, @Nullable Double high) {
        return value == null ? UNDEFINED : percent(value) + " (" + percentRange(low, high) + ")";
    }

    public static String share(Rate rate) {
        return share(rate.value(), rate.low(), rate.high());
    }

    /** A difference of shares in points, such as {@code +5.0 (-1.2 to 11.3)}. */
    public static String points(@Nullable Double value, @Nullable Double low, @Nullable Double high) {
        return value == null ? UNDEFINED : signed(100 * value, 1) + " (" + percentRange(low, high) + ")";
    }

    /** A difference that is in points already, such as {@code +2.0 (-0.4 to 4.4)}. */
    public static String gap(double value, double low, double high) {
        return signed(value, 1) + " (" + fixed(low, 1) + " to " + fixed(high, 1) + ")";
    }

    public static String pValue(@Nullable Double p) {
        return p != null && p < 0.001 ? "<0.001" : fixed(p, 3);
    }

    /** To the cent from a dollar up, and to three significant digits below. */
    public static String dollars(@Nullable Double usd) {
        if (usd == null) {
            return UNDEFINED;
        }
        return "$" + fixed(usd, usd <= 0 || usd >= 1 ? 2 : 2 - (int) Math.floor(Math.log10(usd)));
    }

    public static String millis(@Nullable Double ms) {
        return ms == null ? UNDEFINED : fixed(ms, ms < 1 ? 2 : ms < 100 ? 1 : 0) + " ms";
    }
}
