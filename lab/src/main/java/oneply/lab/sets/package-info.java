/** Positions with their ground truth, and the shortcuts that decide which of them are hard. */
@NullMarked
package oneply.lab.sets;

import org.jspecify.annotations.NullMarked;
