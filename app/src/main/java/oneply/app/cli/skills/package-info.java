/** The command that tests skills. */
@NullMarked
package oneply.app.cli.skills;

import org.jspecify.annotations.NullMarked;
