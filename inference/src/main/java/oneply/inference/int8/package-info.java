/** Matrix products in 8-bit integers: what is measured of a model, the weights that are kept, and their operators. */
@NullMarked
package oneply.inference.int8;

import org.jspecify.annotations.NullMarked;
