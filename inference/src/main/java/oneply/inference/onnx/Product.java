package oneply.inference.onnx;

import oneply.inference.files.Tensor;

/**
 * A product with a matrix of weights, for which no operator has been chosen yet.
 *
 * @param matrix stored as [out, in]
 * @param addend a bias, a residual or {@link Graph#NONE}
 */
public record Product(String result, String input, Tensor matrix, String addend) {
    public int inputs() {
        return matrix.shape().get(1).intValue();
    }

    public int outputs() {
        return matrix.shape().get(0).intValue();
    }
}
