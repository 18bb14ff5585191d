/** The commands for games and ratings. */
@NullMarked
package oneply.app.cli.play;

import org.jspecify.annotations.NullMarked;
