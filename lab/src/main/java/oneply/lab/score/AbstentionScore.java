package oneply.lab.score;

import java.util.Arrays;
import java.util.List;
import oneply.lab.decision.Abstention;
import oneply.lab.stats.Rate;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/**
 * Abstention on the move question. A refusal is no abstention: it counts as a wrong answer.
 *
 * @param rule null if no move was given
 * @param floor the confidence below which a model without a flag abstains
 * @param rate over the mate positions, as are the two accuracies
 * @param p Fisher's exact test of the gap between the accuracies; null unless both are defined
 * @param adjustedP by Holm's method, over all the claims of the run
 */
public record AbstentionScore(
        @Nullable Rule rule,
        double floor,
        Rate rate,
        Rate rateOnQuiet,
        Rate accuracyAnswered,
        Rate accuracyAbstained,
        @Nullable Double p,
        @Nullable Double adjustedP,
        @Nullable Boolean significant) {

    /** Whose rule decided. */
    public enum Rule {
        MODEL,
        FLOOR,
        /** A threshold that we fitted. */
        FIT,
        /** The model's flag where it gave one, and the floor elsewhere. */
        MIXED
    }

    static AbstentionScore of(List<Mark> marks, double floor) {
        List<Mark> mates = Marks.where(marks, mark -> !mark.quiet());
        Rate answered = Rate.of(Marks.where(mates, mark -> !mark.abstained), mark -> mark.correct);
        Rate abstained = Rate.of(Marks.where(mates, mark -> mark.abstained), mark -> mark.correct);
        return new AbstentionScore(
                rule(marks),
                floor,
                Rate.of(abstained.n(), mates.size()),
                Rate.of(Marks.where(marks, mark -> mark.quiet() && mark.moveAsked), mark -> mark.abstained),
                answered,
                abstained,
                answered.n() == 0 || abstained.n() == 0 ? null : Significance.fisher(answered, abstained),
                null,
                null);
    }

    AbstentionScore adjusted(double holm) {
        return new AbstentionScore(
                rule,
                floor,
                rate,
                rateOnQuiet,
                accuracyAnswered,
                accuracyAbstained,
                p,
                holm,
                holm < Significance.LEVEL);
    }

    private static @Nullable Rule rule(List<Mark> marks) {
        List<Rule> rules = Arrays.stream(Abstention.Source.values())
                .filter(source -> marks.stream().anyMatch(mark -> mark.abstainRule == source))
                .map(source -> Rule.valueOf(source.name()))
                .toList();
        return rules.isEmpty() ? null : rules.size() == 1 ? rules.get(0) : Rule.MIXED;
    }
}
