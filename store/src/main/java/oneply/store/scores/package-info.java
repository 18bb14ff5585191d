/** An engine's scores of moves, kept so that each position is searched once. */
@NullMarked
package oneply.store.scores;

import org.jspecify.annotations.NullMarked;
