/** Ratings as the product offers them: runs, the ladder, books, and games played elsewhere. */
@NullMarked
package oneply.app.rating;

import org.jspecify.annotations.NullMarked;
