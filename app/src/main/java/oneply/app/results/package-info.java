/** The public list of ratings, from which no attempt can be left out. */
@NullMarked
package oneply.app.results;

import org.jspecify.annotations.NullMarked;
