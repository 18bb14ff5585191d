/** The command that grades moves. */
@NullMarked
package oneply.app.cli.grade;

import org.jspecify.annotations.NullMarked;
