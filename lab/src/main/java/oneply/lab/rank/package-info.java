/** Ranks models on the same questions, whatever those ask. Models that cannot be separated share a rank. */
@NullMarked
package oneply.lab.rank;

import org.jspecify.annotations.NullMarked;
