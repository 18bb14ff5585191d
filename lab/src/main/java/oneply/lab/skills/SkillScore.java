package oneply.lab.skills;

import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.stats.Brier;
import oneply.lab.stats.Mean;
import oneply.lab.stats.Prediction;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Significance;
import oneply.lab.task.Marked;
import oneply.lab.task.Ordering;
import org.jspecify.annotations.Nullable;

/**
 * One skill, over the pairs whose twins are both answered. The shares are null when {@code n} is 0.
 *
 * @param n pairs: {@code right}, {@code tied} and {@code wrong} together
 * @param ordered the share of pairs whose true twin got the higher probability of yes; a tie counts one half
 * @param p the exact sign test, two-sided, after Holm's correction over the run's skills
 * @param accuracy of the answers taken one by one
 * @param yesShare of the answers that were no refusal
 * @param brier from 0 to 1, where always saying one half scores 0.25
 * @param refusals twins that were refused; their pairs are wrong
 */
public record SkillScore(
        int n,
        @Nullable Double ordered,
        @Nullable Double orderedLow,
        @Nullable Double orderedHigh,
        int right,
        int tied,
        int wrong,
        double p,
        boolean shown,
        Mastery mastery,
        @Nullable Double accuracy,
        @Nullable Double accuracyLow,
        @Nullable Double accuracyHigh,
        @Nullable Double yesShare,
        @Nullable Double brier,
        int refusals) {

    /** Takes whole pairs, each twin next to its fellow. */
    static SkillScore of(List<Marked> twins, Ordering ordering, double p) {
        Double ordered = ordering.value();
        Double low = ordering.low();
        boolean shown = p < Significance.LEVEL && ordering.right() > ordering.wrong();
        // Twins are not independent, so the interval is over pairs.
        Mean accuracy = Mean.of(
                IntStream.range(0, ordering.n())
                        .mapToDouble(i -> twins.subList(2 * i, 2 * i + 2).stream()
                                        .filter(Marked::correct)
                                        .count()
                                / 2.0)
                        .toArray(),
                0,
                1);
        List<Marked> given = twins.stream().filter(twin -> !twin.refused()).toList();
        return new SkillScore(
                ordering.n(),
                ordered,
                low,
                ordering.high(),
                ordering.right(),
                ordering.tied(),
                ordering.wrong(),
                p,
                shown,
                shown && ordered != null && low != null ? Mastery.of(ordered, low) : Mastery.NOT_SHOWN,
                accuracy.value(),
                accuracy.low(),
                accuracy.high(),
                Rate.of(given, SkillScore::saysYes).value(),
                Brier.binary(twins.stream()
                                .map(twin -> new Prediction(twin.onExpected(), true))
                                .toList())
                        .value(),
                twins.size() - given.size());
    }

    private static boolean saysYes(Marked twin) {
        return twin.answer() instanceof Answer.Given given && given.choice() == Question.YesNo.YES;
    }
}
