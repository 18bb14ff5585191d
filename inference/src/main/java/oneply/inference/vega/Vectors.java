package oneply.inference.vega;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The little arithmetic that the particle needs. */
final class Vectors {
    private Vectors() {}

    static double[] widen(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }

    static double squaredLength(double[] vector) {
        return Arrays.stream(vector).map(value -> value * value).sum();
    }

    /** The matrix is row-major, with one row for each value of the bias. */
    static double[] affine(double[] matrix, double[] bias, double[] x) {
        double[] result = bias.clone();
        for (int row = 0; row < result.length; row++) {
            for (int column = 0; column < x.length; column++) {
                result[row] += matrix[row * x.length + column] * x[column];
            }
        }
        return result;
    }

    static double softplus(double x) {
        return x > 20 ? x : Math.log1p(Math.exp(x));
    }

    static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
