/** Portable Game Notation: a forgiving reader and a strict writer. */
@NullMarked
package oneply.rules.pgn;

import org.jspecify.annotations.NullMarked;
