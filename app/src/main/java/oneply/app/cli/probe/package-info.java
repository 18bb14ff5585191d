/** The command that starts a probe. */
@NullMarked
package oneply.app.cli.probe;

import org.jspecify.annotations.NullMarked;
