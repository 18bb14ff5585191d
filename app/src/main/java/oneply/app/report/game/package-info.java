/** A game as text, PGN and CSV. */
@NullMarked
package oneply.app.report.game;

import org.jspecify.annotations.NullMarked;
