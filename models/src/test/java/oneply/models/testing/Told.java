package oneply.models.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;

/** One answer with its probabilities rounded as a server rounds them. */
record Told(Question question, int choice, List<Double> probabilities) {

    /** Rounds by largest remainder. TypeSafe leaves some totals at 0.99; which ones depends only on the answer. */
    static Told rounded(Dialect dialect, Question question, Answer.Given answer) {
        double scale = Math.pow(10, dialect.decimals);
        List<Double> exact = answer.probabilities();
        long[] units = exact.stream()
                .mapToLong(p -> (long) Math.floor(p * scale + 1e-6))
                .toArray();
        long spare = (long) scale
                - IntStream.range(0, units.length).mapToLong(i -> units[i]).sum();
        boolean dropsOne = dialect == Dialect.TYPESAFE && units.length > 2 && spare > 0 && spare % 2 == 0;
        IntStream.range(0, units.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> units[i] - exact.get(i) * scale))
                .limit(Math.max(0, dropsOne ? spare - 1 : spare))
                .toList()
                .forEach(i -> units[i]++);
        List<Double> rounded = new ArrayList<>();
        for (long unit : units) {
            rounded.add(unit / scale);
        }
        return new Told(question, answer.choice(), rounded);
    }

    String key(int outcome) {
        return question.outcomes().get(outcome);
    }

    double top() {
        return probabilities.stream().mapToDouble(p -> p).max().orElseThrow();
    }

    /** The vendors' confidence, which is not the top probability. */
    double confidence() {
        double even = 1.0 / probabilities.size();
        return even == 1 ? 1 : Math.max(0, Math.round(100 * (top() - even) / (1 - even)) / 100.0);
    }

    double meanLevel() {
        return IntStream.range(0, probabilities.size())
                .mapToDouble(i -> i * probabilities.get(i))
                .sum();
    }
}
