/** The command that runs a study. */
@NullMarked
package oneply.app.cli.study;

import org.jspecify.annotations.NullMarked;
