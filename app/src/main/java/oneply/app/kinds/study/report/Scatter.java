package oneply.app.kinds.study.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Scores;
import oneply.lab.study.Card;
import oneply.lab.study.StudySummary;
import oneply.lab.study.StudySummary.Ranked;
import oneply.lab.study.StudySummary.Standing;
import org.jspecify.annotations.Nullable;

/**
 * One test's scores against what they took. Better is up, whichever way the measure runs.
 *
 * @param across what the horizontal axis shows
 * @param chance the score of that rival, if the test has it
 */
record Scatter(
        Measure measure,
        String across,
        Axis x,
        Axis y,
        List<Dot> dots,
        @Nullable Double chance) {
    private static final String COST = "cost per 1,000";
    private static final int COLUMNS = 60;
    private static final int LINES_PER_TICK = 2;
    private static final double LEAST_MS = 0.001;

    /** {@code index} is the card's place in the report, which gives its letter and colour. */
    record Dot(int index, String name, double x, Standing score) {}

    /** Against latency, and against cost unless nothing costs anything. A model of unknown price is not in that one. */
    static List<Scatter> of(StudySummary summary, Ranked test) {
        List<Dot> timed = dots(summary, test, effort -> {
            Double ms = effort.latency().aloneMs();
            return ms == null ? null : Math.max(LEAST_MS, ms);
        });
        List<Dot> priced =
                dots(summary, test, effort -> effort.meanCostUsd() == null ? null : 1000 * effort.meanCostUsd());
        Axis scores = Axis.ofScores(test.measure(), summary.standings(test.test()));
        Double chance = summary.standing(test.test(), Scores.CHANCE)
                .map(Standing::value)
                .orElse(null);
        List<Scatter> plots = new ArrayList<>();
        if (!timed.isEmpty()) {
            Axis ms = Axis.ofMillis(timed.stream().mapToDouble(Dot::x));
            plots.add(new Scatter(test.measure(), "latency of a question", ms, scores, timed, chance));
        }
        if (priced.stream().anyMatch(dot -> dot.x() > 0)) {
            Axis usd = Axis.ofDollars(priced.stream().mapToDouble(Dot::x));
            plots.add(new Scatter(test.measure(), COST, usd, scores, priced, chance));
        }
        return plots;
    }

    static String letter(StudySummary summary, Card card) {
        return letter(summary.cards().indexOf(card));
    }

    static String letter(int index) {
        return index < 26 ? Character.toString('A' + index) : Integer.toString(index + 1);
    }

    boolean ofCost() {
        return across.equals(COST);
    }

    /** From 0 at the top to 1 at the bottom. */
    double depth(double score) {
        return measure.scale() == Measure.Scale.SHARE ? 1 - y.place(score) : y.place(score);
    }

    String text() {
        int last = LINES_PER_TICK * (y.ticks().size() - 1);
        char[][] lines = new char[last + 1][COLUMNS + 3 * dots.size() + 1];
        Arrays.stream(lines).forEach(line -> Arrays.fill(line, ' '));
        for (Dot dot : dots) {
            char[] line = lines[(int) Math.round(last * depth(dot.score().value()))];
            int column = (int) Math.round(COLUMNS * x.place(dot.x()));
            for (char mark : letter(dot.index()).toCharArray()) {
                while (line[column] != ' ') {
                    column++;
                }
                line[column] = mark;
            }
        }
        String[] labels = new String[last + 1];
        Arrays.fill(labels, "");
        y.ticks()
                .forEach(tick ->
                        labels[(int) Math.round(last * depth(tick))] = y.label().apply(tick));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i <= last; i++) {
            text.append("%5s |%s".formatted(labels[i], new String(lines[i])).stripTrailing())
                    .append('\n');
        }
        StringBuilder foot = new StringBuilder();
        for (double tick : x.ticks()) {
            foot.append(" ".repeat(Math.max(1, 6 + (int) Math.round(COLUMNS * x.place(tick)) - foot.length())))
                    .append(x.label().apply(tick));
        }
        return text + "      +" + "-".repeat(COLUMNS + 1) + "\n" + foot + "\n       " + across;
    }

    private static List<Dot> dots(StudySummary summary, Ranked test, Function<Card.Effort, @Nullable Double> across) {
        List<Dot> dots = new ArrayList<>();
        for (Card card : summary.cards()) {
            Double x = card.effort(test.test()).map(across).orElse(null);
            Standing score = summary.standing(test.test(), card.name()).orElse(null);
            if (x != null && score != null) {
                dots.add(new Dot(summary.cards().indexOf(card), Wording.name(card), x, score));
            }
        }
        return dots;
    }
}
