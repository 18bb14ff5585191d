/** The command that starts a quiz. */
@NullMarked
package oneply.app.cli.quiz;

import org.jspecify.annotations.NullMarked;
