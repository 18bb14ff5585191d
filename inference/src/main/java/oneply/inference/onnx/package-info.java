/** Writes ONNX graphs and runs them. */
@NullMarked
package oneply.inference.onnx;

import org.jspecify.annotations.NullMarked;
