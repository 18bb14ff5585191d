/** The causal transformer that Vega and the language models share. */
@NullMarked
package oneply.inference.decoder;

import org.jspecify.annotations.NullMarked;
