package oneply.app.kinds.study.report;

import java.util.ArrayList;
import java.util.List;
import oneply.lab.rank.Measure;
import org.jspecify.annotations.Nullable;

/** The report's charts, as SVG that takes its colours from the style sheet. */
final class Drawings {
    private static final int COLOURS = 8;
    private static final double LETTER = 11;
    private static final double LEFT = 46;
    private static final double RIGHT = 318;
    private static final double TOP = 16;
    private static final double BOTTOM = 190;

    private Drawings() {}

    static String colour(int card) {
        return "c" + card % COLOURS;
    }

    static Html badge(int card) {
        return Html.of("<span class=\"badge %s\" aria-hidden=\"true\">%s</span>", colour(card), Scatter.letter(card));
    }

    /** A value and its interval on a track. All are places from 0 to 1. */
    static Html interval(double value, double low, double high, @Nullable Double chance) {
        return Html.of(
                """
                <svg class="interval" aria-hidden="true"><line class="track" x1="0" x2="100%%" y1="7" y2="7"/>%s\
                <line class="range" x1="%s%%" x2="%s%%" y1="7" y2="7"/><circle cx="%s%%" cy="7" r="4.5"/></svg>""",
                chance == null
                        ? Html.NOTHING
                        : Html.of(
                                "<line class=\"chance\" x1=\"%1$s%%\" x2=\"%1$s%%\" y1=\"0\" y2=\"14\"/>",
                                100 * chance),
                100 * low,
                100 * high,
                100 * value);
    }

    static Html ruler(Axis axis) {
        return Html.of(
                "<svg class=\"ruler\" aria-hidden=\"true\">%s</svg>",
                Html.each(
                        axis.ticks(),
                        tick -> Html.of(
                                "<text x=\"%s%%\" y=\"12\">%s</text>",
                                100 * axis.place(tick), axis.label().apply(tick))));
    }

    static Html scatter(Scatter plot) {
        Measure measure = plot.measure();
        List<Scatter.Dot> dots = plot.dots();
        List<Double> letters = letterPlaces(plot);
        return Html.of(
                """
                <figure class="panel"><figcaption><b>%s</b> against %s</figcaption>
                <svg class="scatter" viewBox="0 0 340 214" role="img" aria-label="%s against %s">%s%s%s%s%s</svg></figure>""",
                measure.title(),
                plot.across(),
                measure.title(),
                plot.across(),
                Html.each(
                        plot.y().ticks(),
                        tick -> Html.of(
                                """
                                <line class="grid" x1="%s" x2="%s" y1="%3$s" y2="%3$s"/>\
                                <text class="left" x="%4$s" y="%3$s">%5$s</text>""",
                                LEFT,
                                RIGHT,
                                y(plot, tick),
                                LEFT - 11,
                                plot.y().label().apply(tick))),
                Html.each(
                        plot.x().ticks(),
                        tick -> Html.of(
                                """
                                <line class="grid" x1="%1$s" x2="%1$s" y1="%2$s" y2="%3$s"/>\
                                <text x="%1$s" y="%4$s">%5$s</text>""",
                                x(plot, tick),
                                TOP,
                                BOTTOM,
                                BOTTOM + 19,
                                plot.x().label().apply(tick))),
                plot.chance() == null
                        ? Html.NOTHING
                        : Html.of("""
                                <line class="chance" x1="%s" x2="%s" y1="%3$s" y2="%3$s"/>\
                                <text class="end" x="%2$s" y="%4$s">chance</text>""", LEFT, RIGHT, y(plot, plot.chance()), y(plot, plot.chance()) - 4),
                Html.each(
                        dots,
                        dot -> Html.of(
                                "<line class=\"range %s\" x1=\"%2$s\" x2=\"%2$s\" y1=\"%3$s\" y2=\"%4$s\"/>",
                                colour(dot.index()),
                                x(plot, dot.x()),
                                y(plot, dot.score().low()),
                                y(plot, dot.score().high()))),
                Html.each(
                        dots,
                        dot -> Html.of(
                                """
                                <g class="dot %s"><title>%s: %s</title><circle cx="%4$s" cy="%5$s" r="5"/>\
                                <text x="%7$s" y="%5$s">%6$s</text></g>""",
                                colour(dot.index()),
                                dot.name(),
                                Wording.value(measure, dot.score().value()),
                                x(plot, dot.x()),
                                y(plot, dot.score().value()),
                                Scatter.letter(dot.index()),
                                letters.get(dots.indexOf(dot)))));
    }

    /** Each letter stands right of its dot, and further right while a dot or another letter is in the way. */
    private static List<Double> letterPlaces(Scatter plot) {
        List<double[]> taken = new ArrayList<>();
        plot.dots()
                .forEach(dot -> taken.add(
                        new double[] {x(plot, dot.x()), y(plot, dot.score().value())}));
        List<Double> places = new ArrayList<>();
        for (Scatter.Dot dot : plot.dots()) {
            double[] place = {x(plot, dot.x()) + LETTER + 1, y(plot, dot.score().value())};
            while (taken.stream()
                    .anyMatch(other ->
                            Math.abs(other[0] - place[0]) < LETTER && Math.abs(other[1] - place[1]) < LETTER)) {
                place[0]++;
            }
            taken.add(place);
            places.add(place[0]);
        }
        return places;
    }

    private static double x(Scatter plot, double value) {
        return LEFT + (RIGHT - LEFT) * plot.x().place(value);
    }

    private static double y(Scatter plot, double score) {
        return TOP + (BOTTOM - TOP) * plot.depth(score);
    }
}
