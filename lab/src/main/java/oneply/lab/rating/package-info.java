/** Ratings: pairs of games against one reference, counted in launch order under a confidence sequence. */
@NullMarked
package oneply.lab.rating;

import org.jspecify.annotations.NullMarked;
