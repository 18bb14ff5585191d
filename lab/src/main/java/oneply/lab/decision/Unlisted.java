package oneply.lab.decision;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The labels that a chat server left out of its list of likeliest tokens. Each has an unknown probability under a bound,
 * and an answer gives them the most that they can hold together, so that no listed outcome is overstated.
 */
public final class Unlisted {
    /** In {@link Answer.Given#provider}: how many outcomes were unlisted. They are the least likely of the answer. */
    public static final String COUNT = "x_unlisted_labels";

    /** In {@link Answer.Given#provider}: the most that one unlisted label holds of the whole vocabulary's probability. */
    public static final String BOUND = "x_unlisted_bound";

    private Unlisted() {}

    /**
     * The probabilities to score. The bound would flatter a right outcome that was unlisted, so its share goes to the
     * wrong ones that were unlisted, or to all the listed if there is none.
     */
    public static List<Double> against(Answer.Given answer, IntPredicate right) {
        List<Double> given = answer.probabilities();
        int count = answer.provider().getOrDefault(COUNT, 0.0).intValue();
        if (count <= 0 || count >= given.size()) {
            return given;
        }
        double share = given.stream().sorted().toList().get(count - 1);
        IntPredicate unlisted = i -> i != answer.choice() && given.get(i) <= share;
        long all = IntStream.range(0, given.size()).filter(unlisted).count();
        long wrong = IntStream.range(0, given.size())
                .filter(unlisted.and(right.negate()))
                .count();
        return IntStream.range(0, given.size())
                .mapToObj(i -> {
                    if (unlisted.test(i)) {
                        return right.test(i) ? 0.0 : share * all / wrong;
                    }
                    return wrong == 0 ? given.get(i) / (1 - share * all) : given.get(i);
                })
                .toList();
    }
}
