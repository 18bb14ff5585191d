/** Open language models, which answer by the logits of their option labels. */
@NullMarked
package oneply.inference.language;

import org.jspecify.annotations.NullMarked;
