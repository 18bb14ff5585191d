package oneply.inference.vega;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import oneply.inference.network.QuestionType;

/** One Gaussian well for each option. */
final class Landscape {
    private static final double DEEPEST = 4;
    private static final double NARROWEST = 0.3;

    private final int size;
    private final int dimensions;
    private final double[] centres;
    private final double[] logDepths;
    private final double[] squaredWidths;

    Landscape(Function<String, float[]> engine, QuestionType type) {
        double[] shapes = Vectors.widen(engine.apply(Engine.SHAPES));
        centres = Vectors.widen(engine.apply(Engine.CENTRES));
        size = shapes.length / 3;
        dimensions = centres.length / size;
        logDepths = new double[size];
        squaredWidths = new double[size];
        double[] gaps = new double[size];
        for (int well = 0; well < size; well++) {
            logDepths[well] = Math.max(-DEEPEST, Math.min(DEEPEST, shapes[3 * well]));
            squaredWidths[well] = Math.pow(NARROWEST + Vectors.softplus(shapes[3 * well + 1]), 2);
            gaps[well] = Vectors.softplus(shapes[3 * well + 2]);
        }
        if (type == QuestionType.SCORE) {
            lineUp(gaps, Vectors.widen(engine.apply(Engine.RAIL)));
        }
    }

    /** The slope of the wells, and of a bowl of this stiffness that keeps the particle near the origin. */
    double[] gradient(double[] position, double stiffness) {
        double[] gradient =
                Arrays.stream(position).map(value -> stiffness * value).toArray();
        for (int well = 0; well < size; well++) {
            double pull = Math.exp(logDepths[well] - remoteness(position, well)) / squaredWidths[well];
            for (int axis = 0; axis < dimensions; axis++) {
                gradient[axis] += pull * (position[axis] - centres[well * dimensions + axis]);
            }
        }
        return gradient;
    }

    List<Double> logits(double[] position) {
        return IntStream.range(0, size)
                .mapToObj(well -> logDepths[well] - remoteness(position, well))
                .toList();
    }

    double nearest(double[] position) {
        return IntStream.range(0, size)
                .mapToDouble(well -> remoteness(position, well))
                .min()
                .orElseThrow();
    }

    /** Half the squared distance to a well's centre, in that well's widths. */
    private double remoteness(double[] position, int well) {
        double squared = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            double offset = position[axis] - centres[well * dimensions + axis];
            squared += offset * offset;
        }
        return squared / (2 * squaredWidths[well]);
    }

    /** A score's levels lie in order on a line through the mean of their centres. */
    private void lineUp(double[] gaps, double[] direction) {
        double[] along = gaps.clone();
        for (int well = 1; well < size; well++) {
            along[well] += along[well - 1];
        }
        double middle = Arrays.stream(along).sum() / size;
        double length = Math.max(1e-12, Math.sqrt(Vectors.squaredLength(direction)));
        for (int axis = 0; axis < dimensions; axis++) {
            double mean = 0;
            for (int well = 0; well < size; well++) {
                mean += centres[well * dimensions + axis] / size;
            }
            for (int well = 0; well < size; well++) {
                centres[well * dimensions + axis] = mean + (along[well] - middle) * direction[axis] / length;
            }
        }
    }
}
