package oneply.lab.rank;

import java.util.List;
import java.util.Map;

/**
 * What one run scored on each question.
 *
 * @param byQuestion under keys that are equal in two runs just when their scores may be paired
 * @param rivals the names of the rules that every question has a score for
 * @param optionLimit of the model, since the rivals had the options that it had
 * @param rowsCompared the most rows over which {@code compare} corrects its test of two such runs
 */
public record Scores(
        Measure measure, Map<String, Score> byQuestion, List<String> rivals, int optionLimit, int rowsCompared) {
    /** The rival that guesses. */
    public static final String CHANCE = "chance";

    /**
     * One question.
     *
     * @param cluster shared by questions that are not independent, such as the positions of one game
     * @param rivals their expected scores, in the order of their names
     */
    public record Score(String cluster, double own, List<Double> rivals) {}
}
