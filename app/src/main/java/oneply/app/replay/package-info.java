/** Checks the games of a PGN file against the rules. */
@NullMarked
package oneply.app.replay;

import org.jspecify.annotations.NullMarked;
