package oneply.inference.decoder;

import oneply.inference.files.Tensor;

/** A decoder's tensors, under names that have no prefix. */
public interface Weights {
    /** A tensor that must have this shape. */
    Tensor take(String name, long... shape);
}
