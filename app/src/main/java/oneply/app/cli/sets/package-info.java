/** The {@code sets} commands. */
@NullMarked
package oneply.app.cli.sets;

import org.jspecify.annotations.NullMarked;
