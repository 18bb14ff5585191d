package oneply.lab.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import oneply.lab.bench.OptionOrder;
import oneply.lab.decision.Question;
import oneply.lab.prompt.Questions;
import oneply.lab.stats.PoissonBinomial;

/** Cautions on answers that follow the form of the question and not the position. */
final class Habits {
    /** Stricter than a finding's, since every run is searched for a habit and most have none. */
    private static final double LEVEL = 0.01;
    /** In a large run, a liking too slight to matter would be significant. */
    private static final double LEAST_EXCESS = 1.5;

    private static final int FEWEST_ANSWERS = 8;

    private Habits() {}

    static List<String> of(List<Mark> marks, OptionOrder order) {
        List<String> cautions = new ArrayList<>();
        favouriteSlot(Marks.where(marks, mark -> mark.slot != Mark.REFUSED), order)
                .ifPresent(cautions::add);
        List<Mark> yesNo = Marks.where(marks, mark -> mark.mate1Verdict != Mark.REFUSED);
        if (oneAnswer(yesNo, mark -> mark.mate1Verdict)) {
            cautions.add("It answered " + (yesNo.get(0).mate1Verdict == Question.YesNo.YES ? "yes" : "no") + " to all "
                    + yesNo.size() + " yes/no questions (mate1), so its accuracy there is only how often that answer"
                    + " is right.");
        }
        List<Mark> depth = Marks.where(marks, mark -> mark.depthVerdict != Mark.REFUSED);
        if (oneAnswer(depth, mark -> mark.depthVerdict)) {
            cautions.add("It answered \"" + Questions.DEPTH.levels().get(depth.get(0).depthVerdict) + "\" to all "
                    + depth.size() + " depth questions, so its accuracy there is only how often that answer is right.");
        }
        return cautions;
    }

    /** Also where it was right every time, since the run cannot tell that from a habit. */
    private static boolean oneAnswer(List<Mark> marks, ToIntFunction<Mark> answer) {
        return marks.size() >= FEWEST_ANSWERS
                && marks.stream().mapToInt(answer).distinct().count() == 1;
    }

    private static Optional<String> favouriteSlot(List<Mark> marks, OptionOrder order) {
        int slots = marks.stream().mapToInt(mark -> mark.options).max().orElse(0);
        int[] chosen = new int[slots];
        marks.forEach(mark -> chosen[mark.slot]++);
        int favourite = IntStream.range(0, slots)
                .boxed()
                .max(Comparator.comparingInt(slot -> chosen[slot]))
                .orElse(-1);
        if (favourite < 0) {
            return Optional.empty();
        }
        double[] chances = Marks.column(marks, mark -> favourite < mark.options ? 1.0 / mark.options : 0);
        double expected = Arrays.stream(chances).sum();
        // Any slot might have been the favourite, hence Bonferroni's factor.
        if (chosen[favourite] < LEAST_EXCESS * expected
                || slots * new PoissonBinomial(chances).atLeast(chosen[favourite]) >= LEVEL) {
            return Optional.empty();
        }
        return Optional.of(
                "It has a favourite slot: it chose "
                        + (favourite == 0 ? "the first option" : "option " + (favourite + 1)) + " in "
                        + chosen[favourite]
                        + " of " + marks.size() + " positions, where chance gives about "
                        + Math.max(1, Math.round(expected))
                        + (order == OptionOrder.SHUFFLED
                                ? ". The options are shuffled, so that habit is not about chess."
                                : ". The options were sorted, so it may like the moves that come there: shuffle them to tell."));
    }
}
