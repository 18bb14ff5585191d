package oneply.inference;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One published test vector beside what the model gave.
 *
 * @param expected probabilities, token ids or a token count
 * @param actual the same; empty if the model refused
 * @param tolerance how far each value may be off; zero for ids and counts
 */
public record VectorResult(String name, List<Double> expected, List<Double> actual, double tolerance, boolean passed) {

    static VectorResult compare(
            String name, List<? extends Number> expected, List<? extends Number> actual, double tolerance) {
        List<Double> wanted = expected.stream().map(Number::doubleValue).toList();
        List<Double> found = actual.stream().map(Number::doubleValue).toList();
        boolean passed = wanted.size() == found.size()
                && IntStream.range(0, wanted.size()).allMatch(i -> Math.abs(wanted.get(i) - found.get(i)) <= tolerance);
        return new VectorResult(name, wanted, found, tolerance, passed);
    }
}
