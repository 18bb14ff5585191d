/** What the architectures have in common: a question becomes a row of tokens, and a row an answer. */
@NullMarked
package oneply.inference.network;

import org.jspecify.annotations.NullMarked;
