/** The command that plays one game. */
@NullMarked
package oneply.app.cli.game;

import org.jspecify.annotations.NullMarked;
