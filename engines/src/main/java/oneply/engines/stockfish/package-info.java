/** Stockfish 19 as it is published for Node. It is under the GPL, so its files stay unchanged and outside our jars. */
@NullMarked
package oneply.engines.stockfish;

import org.jspecify.annotations.NullMarked;
