/** Ratings, their ladders and the table of results. */
@NullMarked
package oneply.app.kinds.rating;

import org.jspecify.annotations.NullMarked;
