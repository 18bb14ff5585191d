/** Players. A model answers questions and an engine searches; a player turns either into a move. */
@NullMarked
package oneply.lab.player;

import org.jspecify.annotations.NullMarked;
