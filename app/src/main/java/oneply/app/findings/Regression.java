package oneply.app.findings;

import java.util.List;
import oneply.app.report.Numbers;
import oneply.lab.compare.Shortfalls;
import oneply.lab.compare.Shortfalls.Shortfall;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Status;

/**
 * What a comparison of two runs shows against the later one.
 *
 * @param worse the groups in which it is separably worse
 * @param mostMissed the largest loss that the intervals leave open, in points
 * @param unfinished whether it is partial, and so could pass for want of answers
 * @param unasked how many of the earlier run's questions it did not have, and so could not fail
 */
public record Regression(List<String> worse, double mostMissed, boolean unfinished, int unasked) {
    public static Regression of(Finding comparison, Status later) {
        if (!(comparison.value() instanceof Shortfalls judged)) {
            throw new BadInputException("--fail-if-worse is for runs of bench, skills, grade and quiz");
        }
        List<Shortfall> rows = judged.shortfalls();
        return new Regression(
                rows.stream()
                        .filter(row -> row.separable() && row.points() > 0)
                        .map(row -> (row.group().equals("all") ? "all questions together" : row.group()) + " (by "
                                + Numbers.fixed(row.points(), 1) + " points)")
                        .toList(),
                rows.stream().mapToDouble(Shortfall::most).reduce(0, Math::max),
                later != Status.FINISHED,
                judged.unpaired());
    }

    public boolean fails() {
        return unfinished || unasked > 0 || !worse.isEmpty();
    }

    public String text() {
        if (!worse.isEmpty()) {
            return "Failed: the new run is significantly worse on " + String.join(", ", worse) + ".";
        }
        if (unasked > 0 && !unfinished) {
            return "Failed: the new run lacks " + Numbers.count(unasked) + " of the old one's questions, or had other"
                    + " options in them, so a loss there would not show. Run it with the old one's settings.";
        }
        return unfinished
                ? "Failed: the new run is not finished, so it could pass for want of answers. Resume it first."
                : "Passed: the new run is not significantly worse."
                        + (mostMissed > 0
                                ? " A loss of up to " + Numbers.fixed(mostMissed, 1)
                                        + " points is not ruled out; more questions would narrow that."
                                : "");
    }
}
