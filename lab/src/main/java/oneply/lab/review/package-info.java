/** Stored games, graded afterwards by an engine. Nothing here is seen by a player. */
@NullMarked
package oneply.lab.review;

import org.jspecify.annotations.NullMarked;
