package oneply.lab.stats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Temperature scaling: each probability to the power of one over {@code value}, normalised. It keeps their order.
 *
 * @param floor what a probability of zero is raised to first, unless another in its distribution is smaller
 */
public record Temperature(double value, double floor) {
    public static final double LEAST = 0.05;
    public static final double MOST = 20;

    private static final int GRID = 24;
    private static final double NUDGE = 1e-5;
    private static final double ROUNDING = 1e-12;

    /** A distribution, and which of its outcomes are right. At least one is. */
    public static final class Example {
        private final double[] probabilities;
        private final BitSet right;

        public Example(List<Double> probabilities, BitSet right) {
            this.probabilities =
                    probabilities.stream().mapToDouble(Double::doubleValue).toArray();
            this.right = right;
        }

        /** The largest probability of any right outcome at this temperature. */
        public double bestRight(Temperature temperature) {
            double[] scaled = temperature.scale(probabilities);
            return right.stream().mapToDouble(i -> scaled[i]).max().orElseThrow();
        }

        public double confidence(Temperature temperature) {
            return Arrays.stream(temperature.scale(probabilities)).max().orElseThrow();
        }
    }

    /** The temperature with the least log loss on the right outcomes; 1 if none does better than that. */
    public static Temperature fit(List<Example> examples, double floor) {
        List<double[]> logs = examples.stream()
                .map(example -> logs(example.probabilities, floor))
                .toList();
        DoubleUnaryOperator loss = logValue -> {
            double sharpness = StrictMath.exp(-logValue);
            double total = 0;
            for (int i = 0; i < logs.size(); i++) {
                total += loss(logs.get(i), examples.get(i).right, sharpness);
            }
            return total / Math.max(1, logs.size());
        };
        // With several right outcomes the loss can have more than one dip, so a grid finds the deepest first.
        double reach = StrictMath.log(MOST);
        double step = 2 * reach / GRID;
        double best = 0;
        double least = loss.applyAsDouble(0);
        double unscaled = least;
        for (int i = 0; i <= GRID; i++) {
            double found = loss.applyAsDouble(i * step - reach);
            if (found < least - ROUNDING) {
                least = found;
                best = i * step - reach;
            }
        }
        double refined = Bisection.lastPassing(
                best - step, best + step, at -> loss.applyAsDouble(at + NUDGE) < loss.applyAsDouble(at - NUDGE));
        boolean better = loss.applyAsDouble(refined) < unscaled - ROUNDING;
        return new Temperature(better ? Math.max(LEAST, Math.min(MOST, StrictMath.exp(refined))) : 1, floor);
    }

    public List<Double> scale(List<Double> probabilities) {
        return Arrays.stream(scale(
                        probabilities.stream().mapToDouble(Double::doubleValue).toArray()))
                .boxed()
                .toList();
    }

    private double[] scale(double[] probabilities) {
        double[] weights = Arrays.stream(logs(probabilities, floor))
                .map(log -> StrictMath.exp(log / value))
                .toArray();
        // Summed in ascending order, so that equal answers tie exactly whatever the order of their outcomes.
        double total = Arrays.stream(weights).sorted().sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** The logarithms, less the largest. */
    private static double[] logs(double[] probabilities, double floor) {
        double least = Arrays.stream(probabilities).filter(p -> p > 0).reduce(floor, Math::min);
        double top = StrictMath.log(Arrays.stream(probabilities).max().orElseThrow());
        return Arrays.stream(probabilities)
                .map(p -> StrictMath.log(Math.max(p, least)) - top)
                .toArray();
    }

    private static double loss(double[] logs, BitSet right, double sharpness) {
        double all = 0;
        double onRight = 0;
        for (int i = 0; i < logs.length; i++) {
            double weight = StrictMath.exp(logs[i] * sharpness);
            all += weight;
            onRight += right.get(i) ? weight : 0;
        }
        return StrictMath.log(all) - StrictMath.log(Math.max(onRight, Double.MIN_NORMAL));
    }
}
