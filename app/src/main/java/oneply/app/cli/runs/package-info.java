/** The {@code runs} commands. */
@NullMarked
package oneply.app.cli.runs;

import org.jspecify.annotations.NullMarked;
