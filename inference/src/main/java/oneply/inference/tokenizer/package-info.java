/** Byte-pair tokenizers as a {@code tokenizer.json} describes them. */
@NullMarked
package oneply.inference.tokenizer;

import org.jspecify.annotations.NullMarked;
