/** Games: the loop that plays one, the events that record it, and the way back from those. */
@NullMarked
package oneply.lab.play;

import org.jspecify.annotations.NullMarked;
