package oneply.app.kinds.study.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import oneply.app.report.Numbers;
import oneply.lab.rank.Measure;
import oneply.lab.study.StudySummary.Standing;

/** A scale with round ends. Its ticks are evenly spaced on the page, and the first and last are its ends. */
record Axis(List<Double> ticks, boolean logarithmic, DoubleFunction<String> label) {
    private static final int MOST_STEPS = 5;

    /** From zero, so that a small gap does not look large. */
    static Axis ofScores(Measure measure, List<Standing> rows) {
        double top = rows.stream().mapToDouble(Standing::high).max().orElse(1);
        return measure.scale() == Measure.Scale.SHARE
                ? fromZero(top, tick -> plain(100 * tick) + "%")
                : fromZero(top, Axis::plain);
    }

    static Axis ofDollars(DoubleStream usd) {
        return fromZero(usd.max().orElse(1), tick -> "$" + plain(tick));
    }

    /** By powers of ten where the models differ by such factors. */
    static Axis ofMillis(DoubleStream ms) {
        DoubleFunction<String> label = tick -> tick >= 1000 ? plain(tick / 1000) + " s" : plain(tick) + " ms";
        DoubleSummaryStatistics powers = ms.map(Math::log10).summaryStatistics();
        if (powers.getMax() - powers.getMin() < 1) {
            return fromZero(Math.pow(10, powers.getMax()), label);
        }
        int first = (int) Math.floor(powers.getMin());
        int span = (int) Math.ceil(powers.getMax()) - first;
        int step = (span + MOST_STEPS - 1) / MOST_STEPS;
        return new Axis(
                IntStream.rangeClosed(0, (span + step - 1) / step)
                        .mapToObj(i -> Math.pow(10, first + i * step))
                        .toList(),
                true,
                label);
    }

    /** From 0 at the first tick to 1 at the last. */
    double place(double value) {
        double from = ticks.get(0);
        double to = ticks.get(ticks.size() - 1);
        double place = logarithmic ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
        return Math.max(0, Math.min(1, place));
    }

    private static Axis fromZero(double most, DoubleFunction<String> label) {
        double top = most > 0 ? most : 1;
        double unit = Math.pow(10, Math.floor(Math.log10(top / MOST_STEPS)));
        double step = DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * unit)
                .filter(each -> top / each <= MOST_STEPS + 1e-9)
                .findFirst()
                .orElseThrow();
        return new Axis(
                IntStream.rangeClosed(0, (int) Math.ceil(top / step - 1e-9))
                        .mapToObj(i -> i * step)
                        .toList(),
                false,
                label);
    }

    private static String plain(double number) {
        return Numbers.fixed(number, 8).replaceFirst("\\.?0*$", "");
    }
}
