/** Laya, Vega and open language models in this process. Start at {@link oneply.inference.Architecture}. */
@NullMarked
package oneply.inference;

import org.jspecify.annotations.NullMarked;
