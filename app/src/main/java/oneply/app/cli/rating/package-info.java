/** The commands for ratings and ladders. */
@NullMarked
package oneply.app.cli.rating;

import org.jspecify.annotations.NullMarked;
