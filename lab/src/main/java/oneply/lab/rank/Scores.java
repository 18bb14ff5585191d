package oneply.lab.rank;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Rate;

/**
 * What one run scored on each question.
 *
 * @param byQuestion under keys that are equal in two runs just when their scores may be paired
 * @param rivals the names of the rules that every question has a score for
 * @param optionLimit of the model, since the rivals had the options that it had
 * @param mean gives the mean of some scores, with its interval
 */
public record Scores(
        Measure measure,
        Map<String, Score> byQuestion,
        List<String> rivals,
        int optionLimit,
        Function<List<Point>, Mean> mean) {
    /** The rival that guesses. */
    public static final String CHANCE = "chance";

    /**
     * One question.
     *
     * @param cluster shared by questions that are not independent, such as the positions of one game
     * @param rivals their expected scores, in the order of their names
     */
    public record Score(String cluster, double own, List<Double> rivals) {}

    /** Anybody's score on one question. */
    public record Point(String cluster, double value) {}

    /** For independent shares: Wilson's interval if each is 0 or 1. */
    public static Mean ofShares(List<Point> points) {
        if (points.stream().allMatch(point -> point.value() == 0 || point.value() == 1)) {
            Rate rate = Rate.of(points, point -> point.value() == 1);
            return new Mean(rate.n(), rate.value(), rate.low(), rate.high());
        }
        return Mean.of(points.stream().mapToDouble(Point::value).toArray(), 0, 1);
    }
}
